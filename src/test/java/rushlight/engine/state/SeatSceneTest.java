package rushlight.engine.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.creature.Condition;
import rushlight.mechanics.creature.Conditions;
import rushlight.mechanics.creature.Vitals;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;
import rushlight.text.Message;

/** What a player's scene lacks, and the little that comes through. */
class SeatSceneTest extends HosrTable {
  private final Viewer player = Playtest.playerOf(thorn);

  @Test
  void aHiddenFoeAndWhatItHoldsAreNotThere() {
    Creature wolf = table.hiddenFoe("wolf");
    String bite = wolf.items().get(0).id();

    assertThat(known().fight().foes()).isEmpty();
    assertThat(known().find(wolf.id())).isEmpty();
    assertThat(known().among(Item.KIND, List.of(bite))).isEmpty();
    assertThat(wolf.in(known()).name()).isEmpty();
  }

  @Test
  void aFoeInSightHasANameAndALookButNoNumbersOrGear() {
    Creature goblin = table.foe("goblin");
    table.damage(goblin, 1).now();

    Creature seen = goblin.in(known());

    assertThat(seen.name()).isEqualTo("Goblin");
    assertThat(seen.canAct()).isTrue();
    assertThat(seen.ask(new Creature.Health(seen)))
        .isEqualTo(goblin.ask(new Creature.Health(goblin)));
    assertThat(goblin.get(Vitals.HP)).isPositive();
    assertThat(seen.get(Vitals.HP)).isZero();
    assertThat(seen.held()).isEmpty();
  }

  @Test
  void aSecretFieldIsBlankEvenOnAPlayersOwnCharacter() {
    table.set(thorn, Characters.REFEREE_NOTES, "A changeling");

    assertThat(thorn.in(known()).get(Characters.REFEREE_NOTES)).isEmpty();
  }

  @Test
  void aSecretConditionIsNotThereButItsVictimStillCannotAct() {
    table
        .act(Conditions.ADD, thorn)
        .by(Playtest.REFEREE)
        .with(Conditions.NAME, "Cursed")
        .with(Condition.EFFECT, Condition.Effect.CANNOT_ACT)
        .with(Entity.SECRET, true)
        .now();

    assertThat(thorn.in(known()).held(Condition.KIND)).isEmpty();
    assertThat(thorn.in(known()).canAct()).isFalse();
  }

  @Test
  void aStoredMessageLosesItsSecrets() {
    Field<Message> omen = Field.message("omen", "Omen");
    table.set(thorn, omen, Message.of("Uneasy{}", Message.of(" near the idol").secretIf(true)));

    assertThat(thorn.in(known()).get(omen)).hasToString("Uneasy");
  }

  private Scene known() {
    return table.scene().knownTo(player);
  }
}
