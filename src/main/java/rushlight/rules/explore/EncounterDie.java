package rushlight.rules.explore;

import java.util.Optional;
import rushlight.rules.Chapter;
import rushlight.rules.Clock;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Row;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.parts.RiskDice;
import rushlight.rules.parts.RiskDie;

/**
 * A secret risk die that shrinks as danger draws near. It is kept with the other {@link RiskDice}.
 */
public record EncounterDie(RiskDie die) implements Exploration.Watch {
  private static final int FULL = 12;
  private static final Field<Boolean> MARK = Field.flag("encounterDie", "Measures encounters");

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ADVENTURING,
        "Encounters",
        Rule.borrowed("A %s measures how near the next encounter is.".formatted(die.name())),
        Rule.ruling(
            "It starts as a d12, and is rolled in secret each turn. On a 1, or when it is spent, something comes and it is full again."));
    rules.describe(Clock.KIND, EncounterDie::describe);
  }

  @Override
  public void keep(Step step, int turn) {
    Entity danger = find(step.scene()).orElseGet(() -> create(step));
    if (danger.get(RiskDie.SIDES) == 0
        || die.roll(step, danger) == 1
        || danger.get(RiskDie.SIDES) == 0) {
      Exploration.encounter(step, "An encounter on turn " + turn);
      RiskDie.fill(step, danger, danger.get(RiskDie.FULL));
    }
  }

  private static Optional<Entity> find(Scene scene) {
    return scene.all(RiskDice.KIND).stream().filter(it -> it.is(MARK)).findFirst();
  }

  private static Entity create(Step step) {
    Entity danger = step.create(RiskDice.KIND, "Encounters");
    step.set(danger, Entity.SECRET, true);
    step.set(danger, MARK, true);
    RiskDie.fill(step, danger, FULL);
    return danger;
  }

  private static void describe(Clock clock, Sheet sheet) {
    find(clock.scene())
        .ifPresent(
            it -> sheet.add(Exploration.PANEL, Row.of(it, RiskDie.shown(it.get(RiskDie.SIDES)))));
  }
}
