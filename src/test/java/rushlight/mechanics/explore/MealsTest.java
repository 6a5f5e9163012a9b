package rushlight.mechanics.explore;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.party.Hiring;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.Deprivation;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.rulesets.oddbx.OddBx;
import rushlight.testing.Playtest;

class MealsTest extends HosrTable {
  private final Creature wren = adventurer("Wren");
  private final Clock clock = table.scene().clock();

  @Test
  void aPartyThatHasNeverHadRationsIsNotStarvedAndTheRefereeIsTold() {
    night().now();

    assertThat(Want.cause(thorn)).isEmpty();
    assertThat(table.log()).contains("food is not being counted");
  }

  @Test
  void aNightUsesARationEachFromAFriendsPackIfNeedBeUnlessTheyHaveEaten() {
    Item rations = table.give(thorn, "Rations");
    table.press("Eat", rations).now();
    night().now();

    assertThat(rations.get(Item.USES)).isEqualTo(1);
    assertThat(table.log()).contains("Wren eats Rations from Thorn: 1 left");
  }

  @Test
  void theRefereeIsWarnedBeforeAnyoneGoesHungryAndHungerDeprivesUntilTheyEat() {
    table.give(thorn, "Ration");
    assertThatThrownBy(night()::now)
        .isInstanceOf(ConfirmationNeeded.class)
        .hasMessageContaining("hungry");
    night().with(ConfirmationNeeded.SURE, "yes").now();
    assertThat(Want.cause(thorn)).isEmpty();
    assertThat(table.sheet(wren)).contains("counts as 0: hunger");

    table.press("Eat", table.give(wren, "Rations")).now();
    assertThat(wren.ask(new Vitals.Usable(wren))).isEqualTo(3);
  }

  @Test
  void townAndDowntimeFeedEveryone() {
    Item ration = table.give(thorn, "Ration");
    night().with(ConfirmationNeeded.SURE, Time.PROVIDED).now();
    table.press("Week", clock).now();
    table.edit(clock, Meals.BOARD, "PROVIDED").now();
    night().now();

    assertThat(ration.get(Item.USES)).isEqualTo(1);
    assertThat(table.log()).doesNotContain("hungry");
  }

  @Test
  void whereHungerBringsFatigueItDoesSoFromTheSecondNight() {
    Playtest game = new Playtest(OddBx.RULESET);
    Creature who = game.character("Pip");
    game.give(who, "Ration");
    List<Integer> fatigue = new ArrayList<>();
    for (int night = 0; night < 4; night++) {
      game.pass(Time.Span.NIGHT).now();
      fatigue.add(who.get(Deprivation.FATIGUE));
    }
    assertThat(fatigue).containsExactly(0, 0, 1, 2);
  }

  private Playtest.Act night() {
    return table.press("Night", clock);
  }

  @Test
  void someoneWhoIsDyingEatsNothing() {
    Item rations = table.give(thorn, "Rations");
    table.damage(thorn, 6).now();
    table.answerPrompt(thorn).rolling(20);
    assertThat(table.buttons(rations, Playtest.playerOf(thorn))).doesNotContain("Eat");

    table.pass(Time.Span.NIGHT).now();

    assertThat(table.log())
        .contains("Wren eats", "Thorn dies")
        .doesNotContain("Thorn eats", "hungry");
  }

  @Test
  void rationsOnAMuleFeedTheCharacterWhoIsChosen() {
    table.act(Hiring.ADD_ANIMAL, table.scene().party()).with(Hiring.BEAST, "mule").withAnyDice();
    Item rations = table.give(table.newest(Creature.KIND), "Rations");
    table.set(wren, Meals.HUNGRY, true);

    table.press("Eat", rations).typing("user", wren.id()).now();

    assertThat(wren.is(Meals.HUNGRY)).isFalse();
    assertThat(table.log()).contains("Wren uses Rations from Mule: 2 left");
  }
}
