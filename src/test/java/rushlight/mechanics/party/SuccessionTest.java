package rushlight.mechanics.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class SuccessionTest extends HosrTable {
  private final Creature wren = adventurer("Wren");
  private final Creature mule = mule();

  @Test
  void theRefereeIsAskedWhomADeadMastersFollowerGoesWith() {
    table.damage(thorn, 99).withAnyDice();
    assertThat(table.sheet(mule)).contains("with the party");
    assertThat(mule.seat()).isEqualTo("Thorn");
    assertThat(questions()).containsExactly("Whom does Mule follow, now that Thorn is gone?");

    table.press("Follow", table.newest(Prompt.KIND)).with(Service.MASTER, wren.id()).now();

    assertThat(table.sheet(mule)).contains("with Wren");
    assertThat(mule.seat()).isEqualTo("Wren");
    assertThat(questions()).isEmpty();
  }

  @Test
  void undoingTheDeathGivesTheFollowerBack() {
    table.damage(thorn, 99).withAnyDice();
    table.undo(table.entry("Thorn dies"));

    assertThat(table.sheet(mule)).contains("with Thorn");
    assertThat(questions()).isEmpty();
  }

  @Test
  void retiringAsksTooButBeingAwayDoesNot() {
    table.press("Mark as away", thorn).now();
    assertThat(questions()).isEmpty();
    table.press("Retire", thorn).now();
    assertThat(questions()).hasSize(1);
  }

  @Test
  void theQuestionGoesOnceItIsSettledAnotherWay() {
    table.edit(thorn, Creature.FOOTING, "DEAD").by(Playtest.REFEREE).now();
    assertThat(questions()).hasSize(1);

    table.press("Follow another", mule).with(Service.MASTER, wren.id()).now();

    assertThat(questions()).isEmpty();
  }

  private List<String> questions() {
    return table.scene().all(Prompt.KIND).stream().map(Prompt::toString).toList();
  }

  private Creature mule() {
    table
        .act(Hiring.ADD_ANIMAL, table.scene().party())
        .with(Hiring.BEAST, "mule")
        .with(Service.MASTER, thorn.id())
        .withAnyDice();
    return table.newest(Creature.KIND);
  }
}
