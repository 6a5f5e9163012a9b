package rushlight.modules.karma;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.talk.Price;

/** A player proposes a small change of circumstance, and pays the referee's price or lets it go. */
public final class KarmaProposals implements Part {
  public static final Field<String> CHANGE =
      Field.line("karma.change", "What if").help("there is a door behind the tapestry");
  private static final Field<String> PROPOSER = Field.line("karma.proposer", "Proposer");
  private static final Field<Integer> PRICE = Field.number("karma.price", "Price");
  private static final Field<Boolean> PAYS = Field.flag("pays", "Pays");

  public static final Move<Creature> PROPOSE =
      Move.of("karma.propose", Creature.KIND, KarmaProposals::offer, KarmaProposals::propose);
  private static final Move<Prompt> RULE =
      Move.of("karma.rule", Prompt.KIND, KarmaProposals::offerPrices, KarmaProposals::rule);
  private static final Move<Prompt> SETTLE =
      Move.of("karma.settle", Prompt.KIND, KarmaProposals::offerDeal, KarmaProposals::settle);

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ROLLS,
        "Changing circumstances",
        Rule.author(
            "You may propose a small change in your favour, where luck would decide or the story would gain by it."),
        Rule.author("The referee can refuse, or name a price of 1 Karma or more."),
        Rule.ruling(
            "You pay only once you have heard the price, and you have one proposal open at a time."));
    rules.moves(PROPOSE, RULE, SETTLE);
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return Form.of("Propose a change")
        .ask(CHANGE)
        .hint("The referee names a price in Karma.")
        .in(Panel.ACTIONS)
        .when(
            who.isCharacter()
                && who.isInPlay()
                && who.get(Karma.POINTS) > 0
                && !who.ask(new IsWaiting(who)));
  }

  /** Has this character a proposal open? Until it is priced, its prompt is the referee's alone. */
  private record IsWaiting(Creature who) implements Question.Observable<Boolean> {
    @Override
    public IsWaiting in(Scene whole) {
      return new IsWaiting(who.in(whole));
    }

    @Override
    public Boolean atFirst() {
      return who.scene().all(Prompt.KIND).stream()
          .anyMatch(it -> it.get(PROPOSER).equals(who.id()));
    }
  }

  private static void propose(Step step, Creature who, Inputs inputs) {
    String change = inputs.required(CHANGE);
    keep(step, step.askReferee(RULE, "{} proposes: “{}”", who, change), who, change);
    step.tell("{} proposes: “{}”", who, change);
  }

  private static void keep(Step step, Prompt prompt, Creature who, String change) {
    step.set(prompt, PROPOSER, who.id());
    step.set(prompt, CHANGE, change);
  }

  private static List<Form> offerPrices(Prompt prompt, Viewer by) {
    return Price.forms("Karma", Option.named(List.of("1", "2", "3")), List.of());
  }

  private static void rule(Step step, Prompt prompt, Inputs inputs) {
    String change = prompt.get(CHANGE);
    OptionalInt price = Price.named(inputs);
    Optional<Creature> who = step.scene().find(Creature.KIND, prompt.get(PROPOSER));
    if (price.isEmpty() || who.isEmpty()) {
      step.tell("The referee refuses: “{}”", change);
      return;
    }
    Prompt deal =
        step.prompt(
            who.get(),
            SETTLE,
            Prompt.Owed.REQUEST,
            "can have “{}” for {} Karma",
            change,
            price.getAsInt());
    keep(step, deal, who.get(), change);
    step.set(deal, PRICE, price.getAsInt());
    step.tell("The referee asks {} Karma for “{}”", price.getAsInt(), change);
  }

  private static List<Form> offerDeal(Prompt deal, Viewer by) {
    return List.of(
        Form.of("Pay {} Karma", deal.get(PRICE)).with(PAYS, true).main(true),
        Form.of("Let it go").with(PAYS, false));
  }

  private static void settle(Step step, Prompt deal, Inputs inputs) {
    Creature who = deal.owner();
    int price = deal.get(PRICE);
    if (!inputs.get(PAYS)) {
      step.tell("{} lets it go: “{}”", who, deal.get(CHANGE));
      return;
    }
    Refusal.unless(
        who.get(Karma.POINTS) >= price,
        "That costs {} Karma, and {} has {}.",
        price,
        who,
        who.get(Karma.POINTS));
    step.add(who, Karma.POINTS, -price);
    step.tell(
        LogText.of("{} pays {} Karma, and it is so: “{}”", who, price, deal.get(CHANGE)).good());
  }
}
