package rushlight.rules.parts.bx;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Inputs;
import rushlight.rules.Option;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.fight.Monster;
import rushlight.rules.fight.Ranks;

/** Whom a spell can be cast on, and whom it reaches. */
public final class Marks {
  public static final Field<String> ONE = Field.line("target", "On");
  public static final Field<List<String>> SEVERAL = Field.lines("targets", "On");

  private Marks() {}

  /** The caster's own side comes first. */
  static Field<String> friend(Creature caster, Viewer by) {
    return ONE.among(Option.of(around(caster, by, false)));
  }

  static Field<String> enemy(Creature caster, Viewer by) {
    return ONE.among(Option.of(around(caster, by, true)));
  }

  static Field<List<String>> several(Creature caster, Viewer by) {
    return SEVERAL.among(Option.of(around(caster, by, true)));
  }

  /** Starts with every enemy in sight ticked. */
  static Field<List<String>> area(Creature caster, Viewer by) {
    return several(caster, by).starting(enemiesInSight(caster).stream().map(Creature::id).toList());
  }

  static List<Creature> enemiesInSight(Creature who) {
    return Ranks.enemiesOf(who).stream().filter(enemy -> !enemy.isHidden()).toList();
  }

  static Creature one(Step step, Inputs inputs) {
    return inputs.thing(ONE, Creature.KIND, step.scene());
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
        .sorted(Comparator.comparingInt(Marks::hitDice).thenComparing(it -> it.get(Monster.STARS)))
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

  private static List<Creature> around(Creature caster, Viewer by, boolean enemiesFirst) {
    List<Creature> enemies = Ranks.enemiesOf(caster);
    return by.seen(caster.scene().all(Creature.KIND)).stream()
        .filter(Creature::isInPlay)
        .sorted(Comparator.comparing(it -> enemies.contains(it) != enemiesFirst))
        .toList();
  }
}
