package rushlight.rulesets.oddbx;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.explore.Want;
import rushlight.mechanics.time.Time;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.modules.odd.Deprivation;
import rushlight.modules.odd.Slots;
import rushlight.modules.wounds.Infection;

class OddBxBurdenTest extends OddBxTable {
  private final Creature fighter = a(CharacterClass.FIGHTER);

  private void nights(int count) {
    IntStream.range(0, count).forEach(night -> table.pass(Time.Span.NIGHT).now());
  }

  @ParameterizedTest
  @CsvSource({"9,10", "11,10", "12,11", "13,11", "18,14"})
  void everyTwoPointsOfStrengthAboveTenAddASlot(int strength, int slots) {
    score(fighter, OddBx.STR, strength);
    table.set(fighter, OddBx.STR.now(), 3);
    assertThat(Slots.free(fighter)).isEqualTo(slots);
  }

  @Test
  void bulkyThingsFillTwoSlotsAndPettyOnesNone() {
    Stream.of("Chain mail", "Sword", "Chalk").forEach(item -> table.give(fighter, item));
    assertThat(table.sheet(fighter)).contains("3 of 11 slots");
  }

  @Test
  void fatigueThatFillsTheLastSlotsLeavesNoHpUntilSomethingIsDropped() {
    score(fighter, OddBx.STR, 10);
    IntStream.range(0, 8).forEach(i -> table.give(fighter, "Sack"));
    table.edit(fighter, Deprivation.FATIGUE, "2").now();
    assertThat(table.sheet(fighter)).contains("HP: 0 (counts as 0: every slot is full)");
    table.press("Drop", fighter.items().get(0)).now();
    assertThat(fighter.ask(new Vitals.Usable(fighter))).isEqualTo(6);
  }

  @Test
  void theDeprivedGainAFatigueForEachDayPastTheFirstAndLoseItToOneSafeNight() {
    table.edit(fighter, Want.FIELD, "HUNGER").now();
    nights(1);
    assertThat(fighter.get(Deprivation.FATIGUE)).isZero();
    nights(2);
    assertThat(fighter.get(Deprivation.FATIGUE)).isEqualTo(2);
    table.edit(fighter, Want.FIELD, "NOTHING").now();
    nights(1);
    table.edit(fighter, Want.FIELD, "COLD").now();
    nights(1);
    assertThat(fighter.get(Deprivation.FATIGUE)).isZero();
  }

  @Test
  void anUnsafeNightLiftsNoFatigue() {
    table.set(fighter, Deprivation.FATIGUE, 1);
    table.press("No safe camp", table.scene().party()).now();
    nights(1);
    assertThat(fighter.get(Deprivation.FATIGUE)).isEqualTo(1);
    table.press("Safe camp found", table.scene().party()).now();
    nights(1);
    assertThat(fighter.get(Deprivation.FATIGUE)).isZero();
  }

  @Test
  void aShortRestRestoresHpAndAWeekEveryScore() {
    table.set(fighter, Vitals.HP, 1);
    OddBx.SCORES.all().forEach(score -> table.set(fighter, score.now(), 4));
    table.pass(Time.Span.REST).now();
    nights(1);
    assertThat(table.sheet(fighter)).contains("HP: 6", "STR: 4");
    table.pass(Time.Span.WEEK).now();
    assertThat(table.sheet(fighter)).contains("STR: 12", "DEX: 12", "WIL: 12");
  }

  @Test
  void theDeprivedRecoverNothing() {
    table.set(fighter, Vitals.HP, 1);
    table.set(fighter, OddBx.STR.now(), 4);
    table.set(fighter, Want.FIELD, Want.THIRST);
    table.pass(Time.Span.WEEK).now();
    assertThat(table.sheet(fighter)).contains("HP: 1", "STR: 4", "Fatigue: 6");
  }

  @Test
  void withInfectionAddedANightOfFeverLiftsNoFatigue() {
    new Mixing(table, OddBx.RULESET).add(OptionalModule.INFECTION);
    Creature fighter = a(CharacterClass.FIGHTER);
    table.set(fighter, Deprivation.FATIGUE, 2);
    table.set(fighter, Infection.RISK, Infection.Risk.ORDINARY);
    table.pass(Time.Span.NIGHT).rolling(1);

    assertThat(fighter.get(Deprivation.FATIGUE)).isEqualTo(2);
  }
}
