package rushlight.odds;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import org.junit.jupiter.api.Test;
import rushlight.dice.Notation;

class PlotTest {
  private static String summary(String typed) {
    return Plot.of(Notation.read(typed)).summary().toString();
  }

  @Test
  void aTargetGetsItsChanceAndARepeatSaysWhatIsPlotted() {
    assertThat(summary("d20<=12")).startsWith("The chance of success is 60%.");
    assertThat(summary("2-in-6")).startsWith("The chance of success is 33.3");
    assertThat(summary("6x3d6")).contains("each of the 6 rolls", "Average 10.50");
  }

  @Test
  void aScoreNeedsItsNumber() {
    assertThatThrownBy(() -> summary("d20+STR")).hasMessage("Type a number in place of “STR”.");
  }
}
