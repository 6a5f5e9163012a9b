package rushlight.mechanics.explore;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.bundled.BundledMonsters;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Prep;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.monster.Mentions;
import rushlight.mechanics.prep.Encounter;
import rushlight.mechanics.time.Time;
import rushlight.rulesets.common.CoreParts;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.testing.Playtest;

class WanderingEncountersTest {
  private final Playtest table = new Playtest(OddBx.RULESET);
  private final Fight fight = table.scene().fight();

  @Test
  void aRollBringsWanderersWithTheirReaction() {
    table.press("Roll who comes", somethingComes()).withAnyDice();
    assertThat(fight.foes()).isEmpty();

    table.press("Place them", table.newest(Prompt.KIND)).withAnyDice();

    assertThat(fight.foes()).isNotEmpty();
    assertThat(table.log()).contains("Reaction: ");
    assertThat(table.scene().all(Prompt.KIND)).isEmpty();
  }

  @Test
  void everyWandererIsInTheBestiary() {
    assertThat(CoreParts.ideas("common/wanderers").builtIn().entries())
        .allMatch(line -> Mentions.in(line, BundledMonsters.BESTIARY).lines().size() == 1);
  }

  @Test
  void theRefereesReusableEncountersAreRolledAmongInstead() {
    prepare("troll", false);
    prepare("2 harpies", true);

    table.press("Roll who comes", somethingComes()).rolling(3, 4);

    assertThat(fight.foes()).map(Creature::name).containsExactly("Harpy 1", "Harpy 2");
  }

  @Test
  void anyPreparedEncounterCanBeUsed() {
    prepare("troll", false);

    table.press("Use an encounter", somethingComes()).rolling(3, 4);

    assertThat(fight.foes()).map(Creature::name).containsExactly("Troll");
  }

  @Test
  void foesCanBeNamedAndKeptHidden() {
    table
        .press("Name the foes", somethingComes())
        .with(Foes.WHAT, "normal wolf")
        .with(Foes.HIDDEN, true)
        .rolling(3, 4);

    assertThat(fight.foes()).map(Creature::name).containsExactly("Wolf");
    assertThat(table.log(Playtest.player("Ash"))).doesNotContain("Wolf", "Reaction");
  }

  private void prepare(String foes, boolean reusable) {
    table
        .press("Prepare an encounter", Prep.of(table.scene(), Prep.ENCOUNTERS))
        .with(Foes.WHAT, foes)
        .with(Encounter.REUSABLE, reusable)
        .now();
  }

  private Prompt somethingComes() {
    table.set(table.scene().clock(), Wanderers.EVERY, 1);
    table.press("Start exploring", table.scene().clock()).now();
    table.pass(Time.Span.TURN).rolling(1);
    return table.newest(Prompt.KIND);
  }
}
