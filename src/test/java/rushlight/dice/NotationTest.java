package rushlight.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Iterator;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class NotationTest {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          d20           | d20       | 7       | 7
          2D6 + 1       | 2d6+1     | 3 4     | 8
          2d20kh        | 2d20kh    | 3 15    | 15
          2d20kl1       | 2d20kl    | 3 15    | 3
          4d6k3         | 4d6kh3    | 1 4 5 6 | 15
          4d6dl1        | 4d6kh3    | 4 1 5 6 | 15
          4d6dh         | 4d6kl3    | 4 1 5 6 | 10
          d6!           | d6!       | 6 6 2   | 14
          {d6,d8}kh     | {d6,d8}kh | 5 3     | 5
          d%            | d100      | 73      | 73
          d66           | d66       | 3 5     | 35
          d666          | d666      | 1 2 6   | 126
          3d6x10        | 3d6×10    | 1 2 3   | 60
          3d6×10        | 3d6×10    | 1 2 3   | 60
          3d6*10        | 3d6×10    | 1 2 3   | 60
          (d4+1)x2      | (d4+1)×2  | 3       | 8
          d20 - (d4+1)  | d20−(d4+1)| 10 2    | 7
          /r d20        | d20       | 2       | 2
          /roll 2d6-1   | 2d6−1     | 1 1     | 1
          d8+d8         | d8+d8     | 3 5     | 8
          """)
  void readsWhatPeopleType(String typed, String readAs, String faces, int total) {
    Dice dice = Notation.dice(typed);

    assertThat(Notation.isMeant(typed)).isTrue();
    assertThat(dice).hasToString(readAs).isEqualTo(Notation.dice(readAs));
    assertThat(total(dice, faces)).isEqualTo(total);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "d20 dex save|dex save",
        "d20#2 hands|2 hands",
        "d20 # kh|kh",
        "d20 xorn bites|xorn bites",
        "d20 kick|kick"
      })
  void wordsAfterTheDiceAreAComment(String typed, String comment) {
    assertThat(Notation.read(typed)).isEqualTo(new Notation(Dice.d(20), comment));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "d20 / 2", "d20 ^2", "d20 2", "d20 d6", "2d20 kh", "d20q", "d20 x", "d20++1", "d20 +",
        "{d6,d8"
      })
  void aSlipIsNeverTakenForAComment(String typed) {
    assertThatThrownBy(() -> Notation.read(typed)).isInstanceOf(BadNotation.class);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "d1!|explode for ever",
        "999999d6|from 1 to 100",
        "60d6+60d6|100 dice at most",
        "d99999999999|from 1 to 1000",
        "((((((d6))))))|5 deep",
        "(d6x9999)x9999|10,000 at most",
        "2d6k3|from 1 to 2"
      })
  void tooMuchGetsAPlainRefusal(String typed, String why) {
    assertThatThrownBy(() -> Notation.read(typed)).hasMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(strings = {"dodge!", "I have 2d6 rats", "/remember this", "20 coins", "Dave"})
  void talkIsNotARoll(String typed) {
    assertThat(Notation.isMeant(typed)).isFalse();
  }

  @Test
  void inAnAttackTwoDiceKeepTheHigherButANumberAdds() {
    assertThat(total(Notation.attack("d8+d8"), "3 5")).isEqualTo(5);
    assertThat(total(Notation.attack("d6+d6+d8+1"), "3 5 2")).isEqualTo(6);
    assertThat(total(Notation.attack("d10+1"), "3")).isEqualTo(4);
    assertThat(total(Notation.attack("2d6"), "3 5")).isEqualTo(8);
  }

  private static int total(Dice dice, String faces) {
    Iterator<String> next = List.of(faces.split(" ")).iterator();
    Roll roll =
        dice.roll(
            (count, sides) ->
                Stream.generate(() -> new Die("", sides, Integer.parseInt(next.next()), false))
                    .limit(count)
                    .toList());
    assertThat(next).isExhausted();
    return roll.total();
  }
}
