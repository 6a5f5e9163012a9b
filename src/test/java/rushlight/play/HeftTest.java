package rushlight.play;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Map;
import java.util.SplittableRandom;
import org.junit.jupiter.api.Test;
import rushlight.game.Chance;
import rushlight.game.Command;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.rules.Doubt;
import rushlight.rules.Inputs;
import rushlight.rules.Party;
import rushlight.rules.Refusal;
import rushlight.rules.State;
import rushlight.rules.Viewer;
import rushlight.rules.table.Talk;
import rushlight.rulesets.Rulesets;
import rushlight.testing.RandomPlay;

class HeftTest {
  @Test
  void followingAGameComesToTheSameAsWeighingItAfresh() {
    Chance chance = Chance.of(new SplittableRandom(1));
    RandomPlay presses = new RandomPlay(1);
    Game game =
        new Game(Game.rulesOf(Rulesets.ALL.get(0).parts().get()), State.of(Map.of()), Log.EMPTY);
    Heft followed = Heft.NONE;
    for (int press = 0; press < 150; press++) {
      Command command = press % 2 == 0 ? presses.choose(game).command() : speech(press);
      try {
        game = game.play(Viewer.TABLE, command, "key" + press, chance);
      } catch (Refusal | Doubt notTaken) {
        continue;
      }
      game = game.with(game.log().last(64));
      followed = followed.then(game);
      assertThat(followed.bytes()).isEqualTo(Heft.NONE.then(game).bytes());
    }
    assertThat(followed.bytes()).isGreaterThan(Heft.NONE.then(game.with(Log.EMPTY)).bytes());
  }

  private static Command speech(int press) {
    return new Command(
        Talk.SAY.id(), Party.KIND.name(), new Inputs(Map.of("text", "ho ".repeat(450 + press))));
  }
}
