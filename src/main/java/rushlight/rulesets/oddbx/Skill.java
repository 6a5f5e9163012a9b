package rushlight.rulesets.oddbx;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import rushlight.engine.api.Option;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;
import rushlight.library.read.found.FoundTable.Result;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Edge;
import rushlight.mechanics.saves.Save;
import rushlight.text.Message;

/**
 * A thief's skill: a DEX save with an edge of its own.
 *
 * @param steps how many improvement steps have gone into it
 */
record Skill(Field<Integer> steps) implements Save {
  private static final List<String> GRADES = List.of("disadvantage", "normal", "advantage");
  static final int MOST_STEPS = GRADES.size() - 1;

  static final Skill PICK_LOCKS = of("locks", "Pick locks");
  static final Skill HIDE = of("hide", "Hide in shadows");
  static final List<Skill> ALL =
      List.of(
          PICK_LOCKS,
          of("removeTraps", "Remove traps"),
          of("findTraps", "Discover advanced traps"),
          of("climb", "Climb steep surfaces"),
          of("sneak", "Move silently"),
          HIDE,
          of("pockets", "Pick pockets"),
          of("listen", "Detect noise"));

  private static Skill of(String key, String label) {
    List<Option> grades =
        IntStream.rangeClosed(0, MOST_STEPS)
            .mapToObj(steps -> new Option("" + steps, Message.todo(GRADES.get(steps))))
            .toList();
    return new Skill(
        Field.number("oddbx.skill." + key, "", 0, MOST_STEPS)
            .labelled(Message.todo(label))
            .among(grades)
            .refereeOnly());
  }

  /** A halfling hides as well as the best thief. */
  int stepsOf(Creature who) {
    return Gift.HIDING.isHeldBy(who) ? MOST_STEPS : who.get(steps);
  }

  String grade(Creature who) {
    return GRADES.get(stepsOf(who));
  }

  Edge edge(Creature who) {
    return List.of(Edge.DOWN, Edge.NONE, Edge.UP).get(stepsOf(who));
  }

  @Override
  public String id() {
    return steps.key() + ".save";
  }

  @Override
  public Message name(Scene scene) {
    return Message.of(
        "{} to {}", OddBx.DEX.name(scene), steps.label().todo().toLowerCase(Locale.ROOT));
  }

  @Override
  public int target(Creature who) {
    return OddBx.DEX.target(who);
  }

  @Override
  public Message needs(Scene scene, int target) {
    return OddBx.DEX.needs(scene, target);
  }

  @Override
  public Result roll(Step step, Attempt attempt, Edge edge) {
    return OddBx.DEX.roll(step, attempt, edge);
  }
}
