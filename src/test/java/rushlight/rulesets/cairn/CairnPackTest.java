package rushlight.rulesets.cairn;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import org.junit.jupiter.api.Test;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.things.Item;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.explore.Want;
import rushlight.mechanics.gear.ItemTransfer;
import rushlight.mechanics.gear.Shop;
import rushlight.mechanics.time.Time;
import rushlight.modules.odd.Deprivation;
import rushlight.modules.odd.Slots;
import rushlight.testing.Playtest;
import rushlight.text.Message;

class CairnPackTest extends CairnTable {
  @Test
  void eightSlotsAndTwoFatigueLeaveNoHpUntilSomethingIsDropped() {
    carry(8);
    table.edit(moss, Deprivation.FATIGUE, "+2").now();
    assertThat(usableHp()).isZero();

    table.press("Drop", moss.items().get(0)).now();
    assertThat(usableHp()).isEqualTo(3);
  }

  @Test
  void bulkyThingsTakeTwoSlotsAndPettyThingsAndALightPurseNone() {
    table.give(moss, "Halberd");
    table.give(moss, "Chalk");
    table.set(moss, Shop.COINS, 99);
    assertThat(Slots.free(moss)).isEqualTo(8);

    table.set(moss, Shop.COINS, 100);
    assertThat(Slots.free(moss)).isEqualTo(7);
  }

  @Test
  void tenSlotsAreAHardLimit() {
    carry(9);
    table.set(moss, Shop.COINS, 50);
    table.act(Shop.BUY, moss).with(Shop.WARE, "Halberd").isRefused("no room");
    table.act(Shop.BUY, moss).with(Shop.WARE, "Dagger").now();
    table.act(Shop.BUY, moss).with(Shop.WARE, "Chalk").now();

    assertThat(moss.get(Shop.COINS)).isEqualTo(44);
  }

  @Test
  void castingFromASpellbookAddsAFatigueThatASafeNightLifts() {
    table.press("Cast", table.give(moss, "Spellbook: Sleep")).now();
    assertThat(Slots.free(moss)).isEqualTo(8);

    table.pass(Time.Span.NIGHT).now();
    assertThat(moss.get(Deprivation.FATIGUE)).isZero();
  }

  @Test
  void playersSeeThatAFoeCastsButNotFromWhat() {
    Item book = table.give(table.foe("Goblin"), "Spellbook: Sleep");
    table.press("Cast", book).now();

    assertThat(table.log()).contains("Goblin casts (Spellbook: Sleep)");
    assertThat(table.log(Playtest.playerOf(moss))).contains("Goblin casts").doesNotContain("Sleep");
  }

  @Test
  void theDeprivedRecoverNothingAndTireAfterTheFirstDay() {
    table.set(moss, Vitals.HP, 1);
    table.set(moss, Want.FIELD, Want.COLD);
    table.pass(Time.Span.NIGHT).now();
    table.pass(Time.Span.NIGHT).now();

    assertThat(table.sheet(moss)).contains("HP: 1", "Fatigue: 1");
  }

  @Test
  void aSpellbookInTheStashCannotBeCast() {
    Item book = table.give(moss, "Spellbook: Sleep");
    table.arrange(step -> ItemTransfer.move(step, book, step.scene().party()));

    assertThat(table.buttons(book, Playtest.REFEREE)).doesNotContain("Cast");
  }

  @Test
  void moneyIsGoldAndAPurseThatWouldFillThePackBringsAWarning() {
    carry(9);
    table.set(table.scene().party(), Shop.COINS, 100);

    ConfirmationNeeded asked =
        catchThrowableOfType(
            ConfirmationNeeded.class, table.press("Share out", table.scene().party())::now);

    assertThat(asked.question().toString()).isEqualTo("Share out 100 gold?");
    assertThat(asked.details().stream().map(Message::toString).toList())
        .anyMatch(line -> line.contains("HP would count as 0"));
  }
}
