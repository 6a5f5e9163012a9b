package rushlight.rulesets.cairn;

import java.util.List;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Tag;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.text.Tone;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Party;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.combat.Initiative;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.saves.Against;
import rushlight.mechanics.saves.Attempt;
import rushlight.mechanics.saves.Edge;
import rushlight.mechanics.saves.RollCall;
import rushlight.mechanics.saves.Saves;
import rushlight.text.Message;

/** Whoever panics has no HP and fights badly, until they spend an action mastering it. */
final class Panic implements Part {
  static final Field<Boolean> PANICKED = Field.flag("cairn.panicked", "Panicked").refereeOnly();

  private static final Move<Prompt> SAVE = Saves.prompt("cairn.panic", Panic::settle);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.FIGHTS,
        "Panic",
        Rule.author(
            "Fail a WIL save against panic, and you have 0 HP, do not act in round 1, and make impaired attacks."),
        Rule.author("It lasts until you pass a WIL save, which takes your action."));
    rules.moves(
        SAVE,
        Move.of("cairn.frighten", Party.KIND, Panic::offerCall, Panic::call).at(Move.Place.PARTY),
        Move.of("cairn.steady", Creature.KIND, Panic::offerSteady, Panic::steady)
            .asAction()
            .at(Move.Place.TURN));
    rules.after(
        Initiative.Started.class,
        (step, started) -> step.scene().party().members().forEach(who -> freeze(step, who)));
    rules.adjust(
        Vitals.Usable.class, (asked, soFar) -> soFar.when(asked.who().is(PANICKED), 0, "panic"));
    rules.adjust(
        Attack.Force.class,
        (asked, soFar) ->
            Edge.DOWN.join(soFar, asked.attack().attacker().is(PANICKED), Message.of("panic")));
    rules.describe(Creature.KIND, Panic::describe);
  }

  private static Attempt attempt(Creature who) {
    return Attempt.of(who, Cairn.WIL, Against.ANYTHING_ELSE);
  }

  private static List<Form> offerCall(Party party, Viewer by) {
    return Form.of("Panic")
        .ask(RollCall.ofCharacters(party.scene()).field())
        .when(!party.characters().isEmpty());
  }

  private static void call(Step step, Party party, Inputs inputs) {
    List<Creature> calm =
        RollCall.ofCharacters(step.scene()).chosen(inputs).stream()
            .filter(who -> who.isUp() && !who.is(PANICKED))
            .toList();
    Refusal.unless(!calm.isEmpty(), "None of them has any nerve left to lose.");
    step.tell("Panic threatens {}", calm);
    calm.forEach(who -> Saves.ask(step, attempt(who), SAVE, Message.of("against panic")));
  }

  private static void settle(Step step, Prompt prompt, boolean passed) {
    if (!passed) {
      step.set(prompt.owner(), PANICKED, true);
      step.tell(LogText.of("{} panics", prompt.owner()).harm());
      freeze(step, prompt.owner());
    }
  }

  private static void freeze(Step step, Creature who) {
    if (who.is(PANICKED) && step.scene().fight().includes(who)) {
      step.set(who, Fight.CAUGHT_OUT, true);
    }
  }

  private static List<Form> offerSteady(Creature who, Viewer by) {
    return Form.of("Master the panic").in(Panel.ACTIONS).when(who.is(PANICKED));
  }

  private static void steady(Step step, Creature who, Inputs none) {
    if (Saves.roll(step, attempt(who), Message.of("to master the panic"))) {
      step.set(who, PANICKED, false);
      step.tell(LogText.of("{} is calm again", who).good());
    }
  }

  private static void describe(Creature who, Sheet sheet) {
    if (!who.isFoe()) {
      sheet.add(Panel.MORE, PANICKED);
    }
    if (who.is(PANICKED)) {
      sheet.tag(Tag.of(Message.of("Panicked"), Tone.HARM, Message.of("attacks are impaired")));
    }
  }
}
