package rushlight.modules.bx;

import java.util.List;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Characters;
import rushlight.text.Message;

/** The book that an arcane caster prepares from. */
public final class SpellBook implements Part {
  public static final Field<String> SPELL = Field.line("spell", "Spell");
  static final Field<Integer> SPELL_LEVEL = Field.number("spellLevel", "Spell level", 1, 6);

  public static final Move<Creature> LEARN =
      Move.of(
          "spells.learn",
          Creature.KIND,
          SpellBook::offer,
          (step, who, inputs) -> learn(step, who, inputs.get(SPELL)));

  /** How many more spells of this level does this caster's book hold than they have slots? */
  public record ExtraPages(Creature who, int spellLevel) implements Question.HowMany {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.MAGIC,
        "Spell books",
        Rule.borrowed(
            "A book holds as many spells of each level as its owner has slots. A new slot brings a new spell."),
        Rule.ruling("The referee can write any other spell into a book."));
    rules.moves(LEARN);
    rules.adjust(
        Characters.Lacking.class,
        (asked, soFar) ->
            Answer.and(
                soFar,
                Lists.when(
                    Caster.of(asked.who()).filter(it -> it.blankPages(1) > 0).isPresent(),
                    () -> Message.of("learn a spell"))));
    rules.describe(Creature.KIND, SpellBook::describe);
  }

  /** Fills a caster's blank pages, if they have any, at random. */
  public static void fillAtRandom(Step step, Creature who) {
    Caster.of(who).ifPresent(caster -> fillAtRandom(step, caster));
  }

  private static void fillAtRandom(Step step, Caster caster) {
    for (int level : caster.spellLevels()) {
      while (caster.blankPages(level) > 0) {
        learn(step, caster.who(), step.pick("spell", caster.unlearnt(level)));
      }
    }
  }

  public static void learn(Step step, Creature who, String spell) {
    step.append(who, Caster.BOOK, spell);
    step.tell("{} learns {}", who, spell);
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return Caster.of(who).stream()
        .flatMap(
            caster ->
                caster.spellLevels().stream()
                    .filter(level -> caster.blankPages(level) > 0)
                    .map(
                        level ->
                            Form.of("Learn a level {} spell", level)
                                .with(SPELL_LEVEL, level)
                                .ask(SPELL.among(Option.named(caster.unlearnt(level))))
                                .main(true)
                                .in(who.is(Creature.UNFINISHED) ? Panel.MAKING : Panel.MAGIC)))
        .toList();
  }

  private static void describe(Creature who, Sheet sheet) {
    if (Caster.of(who).filter(caster -> caster.tradition().fromBook()).isPresent()) {
      sheet.add(Panel.MAGIC, Caster.BOOK.refereeOnly());
    }
  }
}
