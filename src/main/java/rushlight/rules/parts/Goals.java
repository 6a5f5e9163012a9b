package rushlight.rules.parts;

import java.util.List;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Happening;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Party;
import rushlight.rules.Refusal;
import rushlight.rules.Row;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/**
 * Advancement by goals that the players set. What a level is worth is up to whoever hears of it.
 */
public final class Goals implements Part {
  private static final int MOST_SHARED = 50;
  private static final Panel SHARED = new Panel("Goals", 30, Panel.Layout.LINES);

  public static final Field<Integer> LEVEL =
      Field.number("goals.level", "Level", 1, 99).refereeOnly();
  public static final Field<Integer> DONE =
      Field.number("goals.done", "Goals towards the next", 0, 99).refereeOnly();
  public static final Field<String> AIM =
      Field.line("aim", "Goal").help("find who drowned the abbey");

  public static final Move<Party> SET_SHARED =
      Move.of(
              "goal.share",
              Party.KIND,
              (party, by) -> Form.of("Set a party goal").ask(AIM).in(SHARED).always(),
              Goals::setShared)
          .forAnyone();
  public static final Move<Creature> SET_OWN =
      Move.of("goal.set", Creature.KIND, Goals::offerOwn, Goals::setOwn);
  public static final Move<Goal> COMPLETE =
      Move.of("goal.complete", Goal.KIND, Goals::offerComplete, Goals::complete)
          .forReferee()
          .at(Move.Place.LINE);
  private static final Move<Goal> ABANDON =
      Move.of(
              "goal.abandon",
              Goal.KIND,
              (goal, by) -> Form.of("Give up").when(goal.isShared() || by.runs(goal)),
              Goals::abandon)
          .forAnyone()
          .at(Move.Place.LINE);

  /** A character has reached this level. */
  public record Levelled(Creature who, int level) implements Happening {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        "Goals",
        Rule.author(
            "The party can have any number of goals that do not overlap, and each character one of their own. A goal should take a session or two."),
        Rule.author(
            "Complete as many goals as the next level's number to reach it. Level 3.3 is the third level, with three goals done."),
        Rule.ruling(
            "The referee says when a goal is complete. A party goal counts for everyone who took part."));
    rules.kind(Goal.KIND);
    rules.moves(SET_SHARED, SET_OWN, COMPLETE, ABANDON);
    rules.describe(Creature.KIND, Goals::describe);
    rules.describe(Party.KIND, Goals::describe);
  }

  /** The level and the goals done towards the next, such as "3.3". */
  public static String level(Creature who) {
    return who.get(LEVEL) + "." + who.get(DONE);
  }

  private static void setShared(Step step, Party party, Inputs inputs) {
    Refusal.unless(
        Goal.shared(step.scene()).size() < MOST_SHARED,
        "The party can have " + MOST_SHARED + " goals at most.");
    step.tell("The party sets a goal: {}", step.create(Goal.KIND, inputs.required(AIM)));
  }

  private static List<Form> offerOwn(Creature who, Viewer by) {
    return Form.of("Set a goal")
        .ask(AIM)
        .in(Panel.ADVANCEMENT)
        .when(who.isCharacter() && who.isInPlay() && who.held(Goal.KIND).isEmpty());
  }

  private static void setOwn(Step step, Creature who, Inputs inputs) {
    step.tell("{} sets a goal: {}", who, step.create(Goal.KIND, inputs.required(AIM), who));
  }

  private static List<Form> offerComplete(Goal goal, Viewer by) {
    Form form = Form.of("Complete");
    return goal.isShared()
        ? form.ask(RollCall.among(goal.scene())).look(Form.Look.SPLIT).always()
        : form.when(goal.bearer().filter(Creature::isInPlay).isPresent());
  }

  private static void complete(Step step, Goal goal, Inputs inputs) {
    List<Creature> achievers =
        goal.bearer().map(List::of).orElseGet(() -> RollCall.chosen(step.scene(), inputs));
    step.tell(Words.of("Goal complete: {}", goal).good());
    step.remove(goal);
    achievers.forEach(who -> advance(step, who));
  }

  private static void advance(Step step, Creature who) {
    step.add(who, DONE, 1);
    if (who.get(DONE) <= who.get(LEVEL)) {
      step.tell("{} is level {}", who, level(who));
      return;
    }
    step.add(who, LEVEL, 1);
    step.set(who, DONE, 0);
    step.tell(Words.of("{} reaches level {}", who, level(who)).good());
    step.raise(new Levelled(who, who.get(LEVEL)));
  }

  private static void abandon(Step step, Goal goal, Inputs none) {
    step.tell("Goal given up: {}", goal);
    step.remove(goal);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isCharacter() || who.is(Creature.UNFINISHED)) {
      return;
    }
    int next = who.get(LEVEL) + 1;
    sheet.caption("Level " + level(who));
    sheet.note(
        Panel.ADVANCEMENT,
        Words.count(Math.max(1, next - who.get(DONE)), "goal") + " to level " + next);
    who.held(Goal.KIND).forEach(goal -> sheet.add(Panel.ADVANCEMENT, Row.of(goal, "own goal")));
    Goal.shared(who.scene())
        .forEach(goal -> sheet.add(Panel.ADVANCEMENT, Row.of(goal, "party goal")));
    sheet.add(Panel.MORE, LEVEL, DONE);
  }

  private static void describe(Party party, Sheet sheet) {
    for (Goal goal : party.scene().all(Goal.KIND)) {
      if (goal.bearer().map(Creature::isInPlay).orElse(true)) {
        sheet.add(SHARED, Row.of(goal, goal.bearer().map(Creature::name).orElse("everyone")));
      }
    }
  }
}
