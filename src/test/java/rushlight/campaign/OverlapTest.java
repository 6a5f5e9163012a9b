package rushlight.campaign;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.account.SignIns;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Rules;
import rushlight.engine.run.Command;
import rushlight.engine.run.Game;
import rushlight.engine.things.Creature;
import rushlight.lobby.Holder;
import rushlight.lobby.Lobby;
import rushlight.lobby.Seat;
import rushlight.mechanics.combat.Initiative;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.talk.Talk;
import rushlight.rulesets.Rulesets;
import rushlight.storage.Database;
import rushlight.testing.ScriptedDice;

/** Two writers on one campaign, as while a new server takes over from an old one. */
class OverlapTest {
  private final Rules rules = Game.rulesOf(Rulesets.ALL.get(0).parts().get());
  private final ScriptedDice dice = ScriptedDice.orRandom();
  @AutoClose private Database database;
  private Seat referee;
  private Campaign older;
  private Campaign newer;

  @BeforeEach
  void openItTwice(@TempDir Path folder) {
    database = new Database(folder);
    var clock = InstantSource.system();
    referee =
        Lobby.of(database, new SignIns(database, clock), clock)
            .directory()
            .create("The Sunken Abbey", Rulesets.ALL.get(0).id(), "Morwen", Holder.NOBODY);
    older = open();
    newer = open();
  }

  @Test
  void aWriterThatIsBehindCatchesUpAndLosesNothing() {
    addGoblins(older, "first");
    addGoblins(newer, "second");
    addGoblins(older, "third");

    assertThat(open().game().scene().fight().foes())
        .extracting(Creature::name)
        .containsExactly("Goblin 1", "Goblin 2", "Goblin 3", "Goblin 4", "Goblin 5", "Goblin 6");
  }

  @Test
  void aRetryThatReachesTheOtherWriterActsOnce() {
    addGoblins(older, "one-click");
    addGoblins(newer, "one-click");

    assertThat(newer.game().scene().fight().foes()).hasSize(2);
    assertThat(open().game().log().entries()).hasSize(1);
  }

  @Test
  void aWriterThatIsBehindDoesNotRefuseWhatTheOtherHasMadePossible() {
    addGoblins(older, "first");

    newer.play(
        referee.viewer(), new Command(Initiative.START.id(), "fight", Inputs.NONE), "second");

    assertThat(open().game().scene().fight().isOn()).isTrue();
  }

  @Test
  void aLateRetryActsOnceEvenAfterARestart() {
    addGoblins(older, "one-click");
    Command chatter = new Command(Talk.SAY.id(), "party", Inputs.of(Talk.TEXT, "Hush"));
    IntStream.rangeClosed(0, Campaign.RECENT)
        .forEach(n -> older.play(referee.viewer(), chatter, "talk" + n));

    addGoblins(older, "one-click");
    addGoblins(open(), "one-click");

    assertThat(open().game().scene().fight().foes()).hasSize(2);
  }

  private Campaign open() {
    return new Campaign(
        database, referee.campaignId(), rules, dice, InstantSource.system(), any -> {});
  }

  private void addGoblins(Campaign through, String key) {
    through.play(
        referee.viewer(), new Command(Foes.ADD, "fight", Inputs.of(Foes.WHAT, "goblin ×2")), key);
  }
}
