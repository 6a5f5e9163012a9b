package rushlight.rulesets.hosr;

import java.util.ArrayList;
import java.util.List;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.creature.IdeaList;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.odd.Score;
import rushlight.modules.odd.Scores;
import rushlight.text.Message;

/** Traits and martial training, and the picks that improve them. */
final class Training implements Part {
  private static final int WEAK = 10;

  static final Field<List<String>> TRAITS = Field.lines("hosr.traits", "Traits");
  static final Field<Boolean> MARTIAL = Field.flag("hosr.martial", "Martial training");
  static final Field<Integer> MELEE = Field.number("hosr.melee", "Melee attacks", 1, 12);
  static final Field<Integer> MISSILE = Field.number("hosr.missile", "Missile attacks", 1, 12);

  static final Field<String> ATTRIBUTE = Field.line("attribute", "Attribute");
  static final Field<String> TRAIT = Field.line("trait", "Trait").help("leave empty to draw one");

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.CHARACTERS,
        "Traits and martial training",
        Rule.author(
            "A trait says who or what you are. It lets you do what others cannot, or gives advantage or disadvantage where it bears on a roll."),
        Rule.author("Martial training steps up your HP die, which starts as a d6."),
        Rule.author("With several attacks, share the dice among your targets before you roll."),
        Rule.ruling(
            "All your HP dice are one size, d12 at most. Melee and missile attacks are counted apart."));
    rules.adjust(Attacks.Count.class, Training::attacks);
    rules.adjust(
        Scene.Label.class,
        (asked, soFar) ->
            List.of(HitDice.COUNT, HitDice.SIDES).contains(asked.field())
                ? soFar.becomes(asked.scene().reworded(soFar.value()))
                : soFar);
    rules.describe(Creature.KIND, Training::describe);
  }

  static List<Pick> picks(Creature who, IdeaList traits) {
    List<Score> weak = Hosr.SCORES.all().stream().filter(it -> who.get(it.most()) <= WEAK).toList();
    List<Pick> picks = new ArrayList<>();
    if (!weak.isEmpty()) {
      Field<String> attribute = ATTRIBUTE.among(Scores.options(who.scene(), weak));
      picks.add(
          new Pick(
              "attribute", Form.of("+d6 to a weak attribute").ask(attribute), Training::improve));
    }
    picks.add(trait(traits));
    picks.add(
        new Pick("hitDie", Form.of(who.scene().reworded("Another HP die")), Training::addHitDie));
    if (who.get(HitDice.SIDES) < 12) {
      picks.add(martial());
    }
    return picks;
  }

  static Pick trait(IdeaList traits) {
    return new Pick(
        "trait",
        Form.of("Another trait").ask(TRAIT),
        (step, who, inputs) -> {
          String typed = inputs.get(TRAIT);
          String trait = typed.isEmpty() ? traits.draw(step, who.get(TRAITS)) : typed;
          step.append(who, TRAITS, trait);
          step.tell("{} takes another trait: {}", who, trait);
        });
  }

  static Pick martial() {
    return new Pick(
        "martial",
        Form.of("Martial training").hint("a larger hit die"),
        (step, who, inputs) -> {
          step.set(who, MARTIAL, true);
          step.set(who, HitDice.SIDES, Math.min(12, who.get(HitDice.SIDES) + 2));
          step.tell(
              "{} takes martial training: {} dice are d{}",
              who,
              step.scene().label(Vitals.HP),
              who.get(HitDice.SIDES));
        });
  }

  private static void improve(Step step, Creature who, Inputs inputs) {
    Score score = Hosr.SCORES.chosen(inputs.get(ATTRIBUTE)).orElseThrow();
    Roll roll = step.roll(who, "improvement", Dice.d(6));
    score.setMost(step, who, who.get(score.most()) + roll.total());
    step.tell(
        "{} adds {} to {}, for {}", who, roll, score.label(step.scene()), who.get(score.most()));
  }

  private static void addHitDie(Step step, Creature who, Inputs inputs) {
    step.add(who, HitDice.COUNT, 1);
    step.tell("{} takes another {} die", who, step.scene().label(Vitals.HP));
  }

  private static Answer<Integer> attacks(Attacks.Count asked, Answer<Integer> soFar) {
    return Answer.plus(
        soFar, asked.who().get(asked.ranged() ? MISSILE : MELEE) - 1, Message.of("training"));
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.isCharacter()) {
      sheet.add(Panel.FEATURES, TRAITS);
      sheet.add(Panel.FEATURES, Stat.derived(who.scene().reworded("HP dice"), HitDice.of(who)));
      sheet.add(who.is(MARTIAL) ? Panel.FEATURES : Panel.MORE, MELEE, MISSILE);
      sheet.add(Panel.MORE, MARTIAL, HitDice.COUNT, HitDice.SIDES);
    }
  }
}
