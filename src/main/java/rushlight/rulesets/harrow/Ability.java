package rushlight.rulesets.harrow;

import java.util.List;
import java.util.Optional;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.mix.Aptitude;
import rushlight.rules.parts.RiskDie;
import rushlight.rules.table.Against;
import rushlight.rules.table.Attempt;
import rushlight.rules.table.Edge;
import rushlight.rules.table.Hit;
import rushlight.rules.table.Save;
import rushlight.rules.table.Saves;

/** An ability, which is a die to save with. */
record Ability(Field<Integer> die) implements Save {
  static final Ability MIGHT = named("might", "Might");
  static final Ability FINESSE = named("finesse", "Finesse");
  static final Ability CHARISMA = named("charisma", "Charisma");
  static final List<Ability> ALL = List.of(MIGHT, FINESSE, CHARISMA);

  private static final int USUAL_TARGET = 3;
  private static final Field<Edge> FORCE =
      Edge.choice(Saves.EDGE.key(), "Roll", "Enhanced (d12)", "Impaired (d4)");

  private static Ability named(String key, String label) {
    return new Ability(RiskDie.size(Field.die("harrow." + key, label)).starting(6));
  }

  /** The one that saves against Dying after this kind of damage. */
  static Ability against(Hit.Manner manner) {
    return switch (manner) {
      case MELEE -> MIGHT;
      case RANGED -> FINESSE;
      case MAGIC, MENTAL, OTHER -> CHARISMA;
    };
  }

  /** A d6 stands for the 10 of an ordinary person. */
  Aptitude aptitude() {
    return new Aptitude(
        this,
        die,
        Optional.empty(),
        who -> who.get(die) + 4,
        "4 more than the size of your " + die.label() + " die");
  }

  String label(Scene scene) {
    return scene.label(die);
  }

  @Override
  public String id() {
    return die.key();
  }

  @Override
  public String name(Scene scene) {
    return label(scene) + " save";
  }

  @Override
  public int target(Creature who) {
    return USUAL_TARGET;
  }

  @Override
  public String needs(Scene scene, int target) {
    return target + " or over";
  }

  @Override
  public List<Field<?>> asks(Creature who) {
    return List.of(FORCE);
  }

  @Override
  public Result roll(Step step, Attempt attempt, Edge edge) {
    Dice.Pool pool =
        Dice.d(
            switch (edge) {
              case UP -> 12;
              case DOWN -> 4;
              case NONE, BOTH -> attempt.who().get(die);
            });
    boolean dying = attempt.against() == Against.CRITICAL_DAMAGE;
    Roll roll = step.roll(attempt.who(), name(step.scene()), dying ? pool.exploding() : pool);
    return new Result(roll, roll.total() >= attempt.target());
  }
}
