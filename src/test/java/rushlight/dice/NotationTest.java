package rushlight.dice;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.Random;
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
          !roll 2d6     | 2d6       | 3 5     | 8
          2d20 kh       | 2d20kh    | 3 15    | 15
          d20 adv       | 2d20kh    | 3 15    | 15
          d20+1 with disadvantage | 2d20kl+1 | 3 15 | 4
          4d6 drop lowest | 4d6kh3  | 4 1 5 6 | 15
          2d6 r1        | 2d6r1     | 1 4 1 3 | 7
          2d6ro<=2      | 2d6ro≤2   | 2 4 1   | 5
          3d6 count 5+  | 3d6 count ≥5 | 5 4 6 | 2
          5d6>=5        | 5d6 count ≥5 | 1 5 4 6 6 | 3
          1d6/2         | d6/2      | 5       | 2
          d6 / 2 round up | d6/2 round up | 5 | 3
          3d6*1,000     | 3d6×1000  | 1 2 3   | 6000
          d20+d4[bless] | d20+d4[bless] | 9 2 | 11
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
        "d20 kick|kick",
        "d20 - I duck|I duck",
        "d20: to hit|to hit"
      })
  void wordsAfterTheDiceAreAComment(String typed, String comment) {
    assertThat(Notation.read(typed))
        .isEqualTo(new Notation(1, Dice.d(20), Optional.empty(), comment));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "d20 / d6",
        "d20 ^2",
        "d20 2",
        "d20 d6",
        "d20 attack +2",
        "d8 halved",
        "d20 to hit adv",
        "4d6 r",
        "d20q",
        "d20 x",
        "d20++1",
        "d20 +",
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
        "2d6k3|from 1 to 2",
        "20x6d6|100 dice at most",
        "d6r<6|Half of a die",
        "d6/0|from 1 to",
        "7-in-6|from 1 to 6"
      })
  void tooMuchGetsAPlainRefusal(String typed, String why) {
    assertThatThrownBy(() -> Notation.read(typed)).hasMessageContaining(why);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "dodge!",
        "I have 2d6 rats",
        "/remember this",
        "20 coins",
        "Dave",
        "d8s are best",
        "d20-based games",
        "2 in 6 of them ran"
      })
  void talkIsNotARoll(String typed) {
    assertThat(Notation.isMeant(typed)).isFalse();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "6x3d6|6#3d6",
        "6#3d6|6#3d6",
        "d20<=12|d20≤12",
        "d20<=12 adv|2d20kl≤12",
        "2-in-6|d6≤2",
        "3d6<=12|3d6≤12",
        "(3d6)>=5|(3d6)≥5"
      })
  void repeatsAndTargetsAreRollsButNotOneNumber(String typed, String readAs) {
    assertThat(Notation.isMeant(typed)).isTrue();
    assertThat(Notation.read(typed)).hasToString(readAs).isEqualTo(Notation.read(readAs));
    assertThatThrownBy(() -> Notation.dice(typed)).hasMessageContaining("one number");
  }

  @Test
  void anyJumbleIsRefusedInWordsOrReadsBackAndStaysInItsBounds() {
    var pieces =
        List.of("d6 d20 3d6 2 10 + - x / ( ) { } , r1 ro2 kh ! >= <= [a] adv cs5 # STR".split(" "));
    var random = new Random(3);
    for (int i = 0; i < 20_000; i++) {
      String typed =
          random.ints(1 + i % 6, 0, pieces.size()).mapToObj(pieces::get).collect(joining());
      Notation read;
      try {
        read = Notation.read(typed);
      } catch (BadNotation refused) {
        continue;
      }
      Dice dice = read.dice();
      assertThat(Notation.read(read.toString())).as(typed).hasToString(read.toString());
      if (!typed.contains("!")) {
        long total = dice.roll(Faces.each(sides -> random.nextInt(sides) + 1)).total();
        assertThat(total).as(typed).isBetween(dice.lowest(), dice.highest());
      }
    }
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
