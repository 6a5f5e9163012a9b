package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Command;
import rushlight.engine.run.Game;
import rushlight.engine.run.Log;
import rushlight.engine.run.RandomSource;
import rushlight.engine.state.State;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Party;
import rushlight.mechanics.talk.Talk;
import rushlight.rulesets.Rulesets;
import rushlight.testing.RandomPlay;

class HeapEstimateTest {
  @Test
  void followingAGameComesToTheSameAsWeighingItAfresh() {
    RandomSource chance = RandomSource.of(new SplittableRandom(1));
    RandomPlay presses = new RandomPlay(1);
    Game game =
        new Game(Game.rulesOf(Rulesets.ALL.get(0).parts().get()), State.of(Map.of()), Log.EMPTY);
    HeapEstimate followed = HeapEstimate.NONE;
    for (int press = 0; press < 150; press++) {
      Command command = press % 2 == 0 ? presses.choose(game).command() : speech(press);
      try {
        game = game.play(Viewer.SYSTEM, command, "key" + press, chance);
      } catch (Refusal | ConfirmationNeeded notTaken) {
        continue;
      }
      game = game.with(game.log().last(64));
      followed = followed.updatedTo(game);
      assertThat(followed.bytes()).isEqualTo(HeapEstimate.NONE.updatedTo(game).bytes());
    }
    assertThat(followed.bytes())
        .isGreaterThan(HeapEstimate.NONE.updatedTo(game.with(Log.EMPTY)).bytes());
  }

  private static Command speech(int press) {
    return new Command(
        Talk.SAY.id(), Party.KIND.name(), new Inputs(Map.of("text", "ho ".repeat(450 + press))));
  }
}
