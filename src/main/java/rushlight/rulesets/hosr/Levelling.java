package rushlight.rulesets.hosr;

import java.util.ArrayList;
import java.util.List;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Tone;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.IdeaList;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.goals.Goals;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.Scores;
import rushlight.text.Message;

/** A level gives two different benefits, and at 4, 7 and 10 a trait or a training as well. */
record Levelling(IdeaList traits, SpecialTraining specialTraining) implements Part {
  private static final int BENEFITS = 2;
  private static final int BEST_SCORE = 18;
  private static final List<Integer> MILESTONES = List.of(4, 7, 10);
  private static final Panel MILESTONE = new Panel("A trait or a training", 5, Panel.Layout.LINES);

  // Stored in commands, so these ids never change.
  private static final String MELEE = "Melee";
  private static final String MISSILE = "Missile";

  static final Field<String> ATTACK =
      Field.line("attack", "Kind of attack")
          .among(
              List.of(
                  new Option(MELEE, Message.of("Melee")),
                  new Option(MISSILE, Message.of("Missile"))));

  private static final Field<Integer> LEVELS = Field.number("hosr.levelsOwed", "Levels to take");
  private static final Field<Integer> TRAININGS =
      Field.number("hosr.trainingsOwed", "Trainings to take");

  /** The benefits already taken for the first level that is owed. */
  private static final Field<List<String>> TAKEN = Field.lines("hosr.benefits", "Benefits taken");

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ADVANCEMENT,
        "Gaining a level",
        Rule.author(
            "Take two different benefits. Anyone may add 1 to an attribute, up to 18, or gain an HP die and re-roll their HP."),
        Rule.author(
            "Magic training offers a new word, and martial training one more melee or missile attack."),
        Rule.author(
            "Specialist training offers a new daily ability, with one more use of an old one."),
        Rule.author("Levels 4, 7 and 10 also give another trait or a new training."),
        Rule.ruling("Vigor can be spent to re-roll the new HP until the next rest."));
    rules.moves(
        Move.of(
            "hosr.benefit",
            Creature.KIND,
            (who, by) -> offer(benefits(who), who, LEVELS, Panel.NEW_LEVEL),
            this::takeBenefit),
        Move.of(
            "hosr.training",
            Creature.KIND,
            (who, by) -> offer(trainings(who), who, TRAININGS, MILESTONE),
            this::takeTraining));
    rules.after(Goals.Levelled.class, Levelling::owe);
    rules.after(Time.Rested.class, (step, rested) -> step.set(rested.who(), HitDice.FRESH, false));
    rules.describe(Creature.KIND, Levelling::describe);
  }

  private static void owe(Step step, Goals.Levelled levelled) {
    step.add(levelled.who(), LEVELS, 1);
    step.add(levelled.who(), TRAININGS, MILESTONES.contains(levelled.level()) ? 1 : 0);
  }

  private static List<Form> offer(
      List<Pick> picks, Creature who, Field<Integer> owed, Panel panel) {
    return picks.stream()
        .map(
            pick ->
                pick.form().with(Making.PICK, pick.id()).guardedBy(owed, who.get(owed)).in(panel))
        .toList();
  }

  private List<Pick> benefits(Creature who) {
    if (who.get(LEVELS) == 0 || !who.isInPlay()) {
      return List.of();
    }
    List<Score> below =
        Hosr.SCORES.all().stream().filter(it -> who.get(it.most()) < BEST_SCORE).toList();
    List<Pick> picks = new ArrayList<>();
    if (!below.isEmpty()) {
      Form form =
          Form.of("+1 to an attribute")
              .ask(Training.ATTRIBUTE.among(Scores.options(who.scene(), below)));
      picks.add(new Pick("attribute", form, Levelling::improve));
    }
    picks.addAll(specialTraining.benefits(who));
    if (who.is(Training.MARTIAL)) {
      picks.add(new Pick("attack", Form.of("One more attack").ask(ATTACK), Levelling::addAttack));
    }
    picks.add(
        new Pick("hitDie", Form.of(who.scene().reworded("Another HP die")), Levelling::addHitDie));
    return picks.stream().filter(pick -> !who.get(TAKEN).contains(pick.id())).toList();
  }

  private List<Pick> trainings(Creature who) {
    if (who.get(TRAININGS) == 0 || !who.isInPlay()) {
      return List.of();
    }
    List<Pick> picks = new ArrayList<>(List.of(Training.trait(traits)));
    picks.addAll(
        Lists.when(!who.is(Training.MARTIAL) || who.get(HitDice.SIDES) < 12, Training::martial));
    picks.addAll(specialTraining.trainings(who));
    return picks;
  }

  private void takeBenefit(Step step, Creature who, Inputs inputs) {
    Pick pick = Pick.named(benefits(who), inputs.get(Making.PICK));
    pick.effect().play(step, who, inputs);
    step.append(who, TAKEN, pick.id());
    if (who.get(TAKEN).size() == BENEFITS || benefits(who).isEmpty()) {
      step.set(who, TAKEN, List.of());
      step.add(who, LEVELS, -1);
    }
  }

  private void takeTraining(Step step, Creature who, Inputs inputs) {
    Pick.named(trainings(who), inputs.get(Making.PICK)).effect().play(step, who, inputs);
    step.add(who, TRAININGS, -1);
  }

  private static void improve(Step step, Creature who, Inputs inputs) {
    Score score = Hosr.SCORES.chosen(inputs.get(Training.ATTRIBUTE)).orElseThrow();
    score.setMost(step, who, who.get(score.most()) + 1);
    step.tell("{} raises {} to {}", who, score.label(step.scene()), who.get(score.most()));
  }

  private static void addAttack(Step step, Creature who, Inputs inputs) {
    Field<Integer> attacks = inputs.get(ATTACK).equals(MELEE) ? Training.MELEE : Training.MISSILE;
    step.tell("{}: {}", who, Vitals.shift(step, who, attacks, 1));
  }

  private static void addHitDie(Step step, Creature who, Inputs none) {
    step.add(who, HitDice.COUNT, 1);
    HitDice.roll(step, who);
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.get(LEVELS) + who.get(TRAININGS) > 0 && who.isInPlay()) {
      sheet.tag(Tag.of(Message.of("Level to take"), Tone.OWED, Message.NONE));
      sheet.note(Panel.NEW_LEVEL, who.get(TAKEN).isEmpty() ? "choose two" : "choose one more");
    }
  }
}
