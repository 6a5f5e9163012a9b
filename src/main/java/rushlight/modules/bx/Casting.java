package rushlight.modules.bx;

import java.util.List;
import java.util.Optional;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;

/**
 * Casts a prepared spell, as an action. One with no {@link Working} is for the referee to judge.
 */
public final class Casting implements Part {
  public static final Field<String> SLOT = Field.line("slot", "Prepared as");
  private static final Field<Integer> LEFT = Field.number("left", "Spells left");

  public static final Move<Creature> CAST =
      Move.of("spells.cast", Creature.KIND, Casting::offer, Casting::cast)
          .asAction()
          .at(Move.Place.TURN);

  /**
   * How a spell rolls and applies itself.
   *
   * @param asks whom it is cast on
   */
  public record Working(List<Field<?>> asks, Move.Play<Creature> effect) {}

  /** How does this spell work, when this seat casts it for this creature? */
  public record Works(Creature caster, NamedSpell spell, Viewer by)
      implements Question<Optional<Working>> {
    @Override
    public Optional<Working> atFirst() {
      return Optional.empty();
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.MAGIC,
        "Casting",
        Rule.borrowed(
            "Casting a spell takes your turn. Where it has no plain numbers, the referee says what it does."));
    rules.moves(CAST);
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return Caster.of(who).stream()
        .flatMap(
            caster ->
                who.get(Caster.READY).stream()
                    .distinct()
                    .flatMap(
                        slot ->
                            caster.waysToCast(slot).stream()
                                .map(spell -> form(who, by, slot, spell))))
        .toList();
  }

  private static Form form(Creature who, Viewer by, String slot, String spell) {
    return Form.of("Cast {}", spell)
        .with(SLOT, slot)
        .with(SpellBook.SPELL, spell)
        .guardedBy(LEFT, who.get(Caster.READY).size())
        .ask(working(who, spell, by).map(Working::asks).orElse(List.of()))
        .in(Panel.MAGIC)
        .beside(slot);
  }

  private static void cast(Step step, Creature who, Inputs inputs) {
    String spell = inputs.get(SpellBook.SPELL);
    step.set(who, Caster.READY, Lists.minus(who.get(Caster.READY), inputs.get(SLOT)));
    step.append(who, Caster.SPENT, inputs.get(SLOT));
    step.tell("{} casts {}", who, spell);
    working(who, spell, step.by()).ifPresent(it -> it.effect().play(step, who, inputs));
  }

  private static Optional<Working> working(Creature who, String spell, Viewer by) {
    return NamedSpell.withId(spell).flatMap(named -> who.ask(new Works(who, named, by)));
  }
}
