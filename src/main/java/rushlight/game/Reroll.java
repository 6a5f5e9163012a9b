package rushlight.game;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import rushlight.rules.Creature;
import rushlight.rules.Doubt;
import rushlight.rules.Field;
import rushlight.rules.Inputs;
import rushlight.rules.Lists;
import rushlight.rules.Move;
import rushlight.rules.Option;
import rushlight.rules.Part;
import rushlight.rules.Refusal;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.Words;

/** Replaces one die, at a price, in a game that sells re-rolls. */
final class Reroll {
  private static final Move<Creature> PAY =
      Move.sequel("reroll.pay", Creature.KIND, Reroll::pay).with(Move.Trait.TALK);

  static final Part PART = rules -> rules.moves(PAY);

  private final Play play;
  private final Game game;

  Reroll(Play play) {
    this.play = play;
    this.game = play.game();
  }

  void reroll(Order order, Cup cup) {
    Entry entry = game.entry(order);
    Face old = die(entry, order);
    Refusal.unless(entry.stands(), "That roll no longer stands.");
    Refusal.unless(
        game.log().open().getOrDefault(entry.number(), Set.of()).contains(old.side()),
        "It is too late: that side has acted again, or time has passed.");
    Creature payer = payer(entry, old, order);
    Face blank = new Face(old.name(), old.sides(), 0, old.side(), false, true);
    Optional<String> hand = RealDice.hand(order, game.scene().party());
    Face fresh = cup.fill(List.of(blank), "the re-roll", hand).get(0);
    Order payment = play.order(new Command(PAY.id(), payer.id(), Inputs.NONE), order.by(), true);
    play.perform(payment, new Cup(play.chance(), List.of(), false), Effect.NONE);
    new Rerun(play, order.by())
        .run(
            entry,
            new Cup(play.chance(), Lists.plus(entry.faces(), fresh), false),
            Entry.Standing.REROLLED);
  }

  private static Face die(Entry entry, Order order) {
    return entry.lines().stream()
        .flatMap(line -> line.readBy(order.by()).stream())
        .filter(Words.Span::die)
        .map(span -> entry.face(span.text()))
        .filter(face -> entry.idOf(face).equals(order.command().inputs().get(Command.DIE)))
        .findFirst()
        .orElseThrow(Offers::gone);
  }

  private Creature payer(Entry entry, Face die, Order order) {
    Field<Integer> currency = currency(game.scene());
    List<Entry> chain = game.log().chain(entry);
    List<Creature> own =
        game.scene().party().everyone().stream()
            .filter(who -> order.by().runs(who) && who.get(currency) > 0)
            .toList();
    List<Creature> able =
        own.stream().filter(who -> who.get(currency) > earned(chain, who, currency)).toList();
    Refusal.unless(!own.isEmpty(), "You have no " + currency.label() + " to pay with.");
    Refusal.unless(
        !able.isEmpty(),
        currency.label() + " earned by a roll cannot pay to re-roll it. A friend may pay.");
    String chosen = order.command().inputs().get(Doubt.SURE);
    return able.stream()
        .filter(who -> who.id().equals(chosen))
        .findFirst()
        .orElseThrow(() -> whoPays(die, able, currency));
  }

  private static Doubt whoPays(Face die, List<Creature> able, Field<Integer> currency) {
    return new Doubt(
        "Re-roll the %d on the d%d for 1 %s? The new face stands."
            .formatted(die.value(), die.sides(), currency.label()),
        List.of(),
        able.stream()
            .map(who -> new Option(who.id(), who + " pays (has " + who.get(currency) + ")"))
            .toList());
  }

  private static int earned(List<Entry> chain, Creature who, Field<Integer> currency) {
    return chain.stream().mapToInt(it -> Math.max(0, it.effect().tallied(who, currency))).sum();
  }

  private static void pay(Step step, Creature payer, Inputs none) {
    Field<Integer> currency = currency(step.scene());
    step.add(payer, currency, -1);
    step.tell("{} pays 1 {} for a re-roll", payer, currency.label());
  }

  private static Field<Integer> currency(Scene scene) {
    return scene
        .rules()
        .rerollCurrency()
        .orElseThrow(() -> new Refusal("This game has no re-rolls."));
  }
}
