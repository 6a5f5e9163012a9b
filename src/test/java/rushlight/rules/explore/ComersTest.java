package rushlight.rules.explore;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.data.RulesFile;
import rushlight.data.Staples;
import rushlight.rules.Creature;
import rushlight.rules.Fight;
import rushlight.rules.Prep;
import rushlight.rules.Prompt;
import rushlight.rules.fight.Foes;
import rushlight.rules.fight.Mentions;
import rushlight.rules.prep.Encounter;
import rushlight.rules.table.Time;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.testing.Playtest;

class ComersTest {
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
    assertThat(new RulesFile("common/wanderers.txt").lines())
        .allMatch(line -> Mentions.in(line, Staples.BESTIARY).lines().size() == 1);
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
