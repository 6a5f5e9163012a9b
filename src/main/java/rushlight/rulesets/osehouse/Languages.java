package rushlight.rulesets.osehouse;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.creature.IdeaList;
import rushlight.modules.bx.Levels;
import rushlight.text.Message;

/** What Comprehension lets a character speak and read. */
record Languages(IdeaList all) implements Part {
  static final Field<List<String>> LEARNT = Field.lines("osehouse.languages", "Languages learnt");
  private static final Message COMMON = Message.of("Common");
  static final String LEARN = "osehouse.language";

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.CHARACTERS,
        "Languages",
        Rule.author(
            "High Comprehension gives more languages, from your class's list. If it rises later, you may at once take any that you have met in play."),
        Rule.borrowed(
            "You have one more from 13, two from 16 and three at 18. Under 9 you read poorly, and under 6 not at all."),
        Rule.borrowed("A bard learns another at level 4 and each even level after."));
    all.join(rules);
    rules.moves(Move.of(LEARN, Creature.KIND, this::offer, Languages::choose));
    rules.after(Making.LeftToChance.class, (step, left) -> draw(step, left.who()));
    rules.adjust(
        Characters.Lacking.class,
        (asked, soFar) ->
            Answer.and(
                soFar, Lists.when(due(asked.who()) > 0, () -> Message.of("choose a language"))));
    rules.describe(Creature.KIND, Languages::describe);
  }

  private static int due(Creature who) {
    int bardic = Feature.LINGUIST.isHadBy(who) ? Math.max(0, who.get(Levels.LEVEL) / 2 - 1) : 0;
    int allowed = Math.max(0, Ability.COMP.modifier(who)) + bardic;
    return CharacterClass.of(who).isEmpty() ? 0 : allowed - who.get(LEARNT).size();
  }

  private static List<String> spoken(Creature who) {
    Stream<String> own =
        CharacterClass.of(who).map(CharacterClass::tongue).filter(it -> !it.isEmpty()).stream();
    return Stream.of(Stream.of(COMMON.toString()), own, who.get(LEARNT).stream())
        .flatMap(it -> it)
        .toList();
  }

  private List<String> open(Creature who) {
    List<String> known =
        CharacterClass.of(who)
            .map(CharacterClass::tongues)
            .filter(list -> !list.isEmpty() && who.is(Creature.UNFINISHED))
            .orElse(all.entries(who.scene()));
    return Suggestions.without(known, spoken(who));
  }

  private List<Form> offer(Creature who, Viewer by) {
    if (due(who) <= 0) {
      return List.of();
    }
    Form form = Form.of("Learn a language").guardedBy(LEARNT, who.get(LEARNT));
    List<String> open = open(who);
    if (!who.is(Creature.UNFINISHED)) {
      return Suggestions.ask(form, Message.of("One met in play"), open)
          .in(Panel.ACTIONS)
          .main(true)
          .always();
    }
    Field<String> choice = Suggestions.CHOSEN.labelled("Language");
    return form.ask(open.isEmpty() ? choice : choice.among(Option.named(open)))
        .look(Form.Look.OPEN)
        .in(Making.FINISH)
        .always();
  }

  private static void choose(Step step, Creature who, Inputs inputs) {
    learn(step, who, Suggestions.answer(inputs));
  }

  private void draw(Step step, Creature who) {
    while (due(who) > 0 && !open(who).isEmpty()) {
      learn(step, who, step.pick("language", open(who)));
    }
  }

  private static void learn(Step step, Creature who, String language) {
    Refusal.unless(
        spoken(who).stream().noneMatch(language::equalsIgnoreCase),
        "{} already speaks {}.",
        who,
        language);
    step.append(who, LEARNT, language);
    step.tell("{} speaks {}", who, language);
  }

  private static Message literacy(Creature who) {
    return switch (Ability.COMP.modifier(who)) {
      case -3 -> Message.of("in broken speech, and cannot read");
      case -2 -> Message.of("cannot read or write");
      case -1 -> Message.of("reads and writes a little");
      default -> Message.of("reads and writes");
    };
  }

  private static void describe(Creature who, Sheet sheet) {
    if (CharacterClass.of(who).isPresent()) {
      Stat spoken =
          Stat.derived(
                  Message.of("Languages"),
                  Message.joined(
                      ", ",
                      Stream.concat(Stream.of(COMMON), spoken(who).stream().skip(1)).toList()))
              .note(literacy(who));
      sheet.add(Making.isFinishing(who) ? Making.FINISH : Panel.ABOUT, spoken);
      sheet.add(Panel.MORE, LEARNT);
    }
  }
}
