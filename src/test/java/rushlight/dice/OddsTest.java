package rushlight.dice;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OddsTest {
  private static Odds odds(String dice) {
    return Odds.of(Notation.dice(dice));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = ';',
      value = {
        "2d6;7;21;36",
        "4d6k3;18;21;1296",
        "2d20kh;20;39;400",
        "2d20kl;20;1;400",
        "d6!;8;5;36",
        "d66;61;1;6",
        "{d6,d8}kh;7;1;4",
        "3d6x10;171;1;216",
        "d4-d4;3;1;16",
        "d6r1;6;1;5",
        "d6ro1;6;7;36",
        "5d6>=5;5;1;243",
        "d6/2;3;1;6",
        "d20 adv;20;39;400",
        "d4+d4[bless];8;1;16"
      })
  void theChanceOfAtLeastATotalIsExact(String dice, int total, double times, double in) {
    assertThat(odds(dice).atLeast(total)).isCloseTo(times / in, within(1e-12));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "d20",
        "3d6-2",
        "5d8k2",
        "4d6dh1",
        "3d4!",
        "3d6!k2",
        "d666",
        "{2d4,d8+1,d6!}kl2",
        "(d4+1)x3-d6",
        "4d6r1k3",
        "3d6ro<3",
        "4d6r1 count 5+",
        "(d6-4)/2",
        "100d6"
      })
  void theyAgreeWithRolling(String typed) {
    Dice dice = Notation.dice(typed);
    Odds odds = Odds.of(dice);
    Random random = new Random(1);
    Faces faces = Faces.each(sides -> random.nextInt(sides) + 1);
    int[] rolled = IntStream.range(0, 10_000).map(n -> dice.roll(faces).total()).toArray();

    assertThat(odds.atLeast(odds.least())).isCloseTo(1, within(1e-9));
    assertThat(IntStream.of(rolled).filter(total -> odds.exactly(total) == 0)).isEmpty();
    odds.totals()
        .forEach(
            total ->
                assertThat(IntStream.of(rolled).filter(it -> it >= total).count() / 1e4)
                    .isCloseTo(odds.atLeast(total), within(0.02)));
  }

  @Test
  void anExplodingDieNeverStopsOnItsTopFace() {
    assertThat(odds("d6!").exactly(12)).isZero();
    assertThat(odds("d6!").mean()).isCloseTo(4.2, within(1e-9));
  }

  @ParameterizedTest
  @ValueSource(strings = {"100d1000", "100d6k50", "100d1000!kh", "d1000x10000+d1000"})
  void tooMuchWorkIsRefused(String dice) {
    assertThatThrownBy(() -> odds(dice)).isInstanceOf(TooManyWays.class);
  }
}
