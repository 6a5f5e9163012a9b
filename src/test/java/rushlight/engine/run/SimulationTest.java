package rushlight.engine.run;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Refusal;
import rushlight.engine.things.Party;
import rushlight.testing.Playtest;

class SimulationTest {
  private static final Move<Party> REFUSED =
      Move.followUp(
          "test.refused", Party.KIND, (step, party, none) -> Refusal.unless(false, "No."));
  private static final Move<Party> MOOT =
      Move.followUp(
          "test.moot", Party.KIND, (step, party, none) -> Refusal.mootUnless(false, "Done."));

  private final Simulation rehearsal =
      new Simulation(
          Playtest.begin(Game.rulesOf(List.of(rules -> rules.moves(REFUSED, MOOT)))),
          RandomSource.of(new SplittableRandom(1)));

  @Test
  void onlyAFollowUpWithNothingLeftToDoIsDropped() {
    follow(MOOT);

    assertThatThrownBy(() -> follow(REFUSED)).isInstanceOf(Refusal.class).hasMessage("No.");
  }

  private void follow(Move<Party> followUp) {
    rehearsal.arrange(step -> step.then(followUp, step.scene().party(), Inputs.NONE));
  }
}
