package rushlight.game;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Party;
import rushlight.rules.Refusal;
import rushlight.testing.Playtest;

class RehearsalTest {
  private static final Move<Party> REFUSED =
      Move.sequel("test.refused", Party.KIND, (step, party, none) -> Refusal.unless(false, "No."));
  private static final Move<Party> MOOT =
      Move.sequel(
          "test.moot", Party.KIND, (step, party, none) -> Refusal.mootUnless(false, "Done."));

  private final Rehearsal rehearsal =
      new Rehearsal(
          Playtest.begin(Game.rulesOf(List.of(rules -> rules.moves(REFUSED, MOOT)))),
          Chance.of(new SplittableRandom(1)));

  @Test
  void onlyASequelWithNothingLeftToDoIsDropped() {
    follow(MOOT);

    assertThatThrownBy(() -> follow(REFUSED)).isInstanceOf(Refusal.class).hasMessage("No.");
  }

  private void follow(Move<Party> sequel) {
    rehearsal.arrange(step -> step.then(sequel, step.scene().party(), Inputs.NONE));
  }
}
