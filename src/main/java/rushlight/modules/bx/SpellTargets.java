package rushlight.modules.bx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Option;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Ranks;
import rushlight.mechanics.monster.Monster;
import rushlight.text.Message;

/** Whom a spell can be cast on, and whom it reaches. */
public final class SpellTargets {
  public static final Field<String> ONE = Field.line("target", "On");
  public static final Field<List<String>> SEVERAL = Field.lines("targets", "On");

  private static final Option NOBODY = new Option("nobody", Message.of("Nobody on the table"));

  private SpellTargets() {}

  /** Starts on whichever of the caster's own side has the greatest need. */
  static Field<String> friend(Creature caster, Viewer by, ToIntFunction<Creature> need) {
    List<Creature> enemies = Ranks.enemiesOf(caster);
    Comparator<Creature> neediest =
        Comparator.<Creature, Boolean>comparing(enemies::contains)
            .thenComparingInt(
                it -> enemies.contains(it) || !by.reads(it) ? 0 : -need.applyAsInt(it));
    return ONE.among(Option.of(around(caster).stream().sorted(neediest).toList()));
  }

  /** Starts on an enemy in sight or, if there is none, on nobody. */
  static Field<String> enemy(Creature caster) {
    List<Option> options = new ArrayList<>(Option.of(around(caster)));
    options.add(enemiesInSight(caster).size(), NOBODY);
    return ONE.among(options);
  }

  /** Starts with one enemy in sight ticked. */
  static Field<List<String>> enemies(Creature caster) {
    return several(caster)
        .starting(enemiesInSight(caster).stream().limit(1).map(Creature::id).toList());
  }

  private static Field<List<String>> several(Creature caster) {
    return SEVERAL.among(Option.of(around(caster)));
  }

  /** Starts with every enemy in sight ticked. */
  static Field<List<String>> area(Creature caster) {
    return several(caster).starting(enemiesInSight(caster).stream().map(Creature::id).toList());
  }

  /** Those who can still fight come first. */
  static List<Creature> enemiesInSight(Creature who) {
    return Ranks.enemiesOf(who).stream()
        .filter(enemy -> !enemy.isHidden())
        .sorted(Comparator.comparing(enemy -> !enemy.canAct()))
        .toList();
  }

  static Optional<Creature> one(Step step, Inputs inputs) {
    return step.scene().find(Creature.KIND, inputs.get(ONE));
  }

  static List<Creature> all(Step step, Inputs inputs) {
    return step.scene().among(Creature.KIND, inputs.get(SEVERAL)).stream().distinct().toList();
  }

  /** A character's level counts as hit dice, and nothing counts as less than one. */
  static int hitDice(Creature who) {
    return Math.max(who.get(Monster.HIT_DICE), who.get(Levels.LEVEL));
  }

  static List<Creature> weakestFirst(List<Creature> creatures) {
    return creatures.stream()
        .sorted(
            Comparator.comparingInt(SpellTargets::hitDice)
                .thenComparing(it -> it.get(Monster.STARS)))
        .toList();
  }

  /** The weakest of them, for as long as so many hit dice cover each one whole. */
  static List<Creature> within(int hitDice, List<Creature> creatures) {
    List<Creature> reached = new ArrayList<>();
    int left = hitDice;
    for (Creature next : weakestFirst(creatures)) {
      left -= hitDice(next);
      if (left >= 0) {
        reached.add(next);
      }
    }
    return reached;
  }

  /** Everyone that this seat sees, with the enemies in sight first. */
  private static List<Creature> around(Creature caster) {
    return Stream.concat(
            enemiesInSight(caster).stream(), caster.scene().all(Creature.KIND).stream())
        .filter(Creature::isInPlay)
        .distinct()
        .toList();
  }
}
