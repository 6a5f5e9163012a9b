package rushlight.mechanics.gear;

import java.util.List;
import rushlight.engine.api.Confirmation;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.text.Message;

/** The coins of a character, of the party or of a hoard, and how they pass from one to another. */
public final class Purse implements Part {
  private static final int MOST = 999_999_999;

  public static final Panel PANEL = new Panel("Purse", 37, Panel.Layout.LINES);
  public static final Field<Integer> AMOUNT = Field.number("amount", "How many", 1, MOST);

  private static final Move<Creature> GIVE =
      Move.of("purse.give", Creature.KIND, Purse::offer, Purse::give);

  /** What would so many more coins do to this creature's load? Each line is a warning. */
  public record Burden(Creature who, int coins) implements Question.Which<Message> {}

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(GIVE);
    rules.describe(Party.KIND, Purse::describe);
    rules.describe(
        Creature.KIND,
        (who, sheet) -> {
          if (!who.isFoe()) {
            describe(who, sheet, Panel.GEAR);
          }
        });
  }

  /** What a purse holds, in the smallest coin. */
  public static long funds(Entity owner) {
    return (long) owner.get(Shop.COINS) * Coinage.of(owner.scene()).perCoin()
        + owner.get(Shop.CHANGE);
  }

  /** Adds a sum in the smallest coin, or refuses one that would overflow the purse. */
  public static void credit(Step step, Entity owner, long sum) {
    int perCoin = Coinage.of(step.scene()).perCoin();
    Refusal.unless(
        owner.get(Shop.COINS) + sum / perCoin <= MOST,
        "A purse holds {, number} coins at most.",
        MOST);
    step.add(owner, Shop.COINS, (int) (sum / perCoin));
    step.add(owner, Shop.CHANGE, (int) (sum % perCoin));
  }

  /** Adds so many whole coins. */
  public static void addCoins(Step step, Entity owner, int coins) {
    credit(step, owner, (long) coins * Coinage.of(step.scene()).perCoin());
  }

  /** Moves whole coins from one purse to another, or refuses. */
  public static void transfer(Step step, Entity from, Entity to, int coins) {
    Refusal.unless(
        from.get(Shop.COINS) >= coins,
        "{} has only {}.",
        from,
        Coinage.of(step.scene()).coins(from.get(Shop.COINS)));
    step.add(from, Shop.COINS, -coins);
    addCoins(step, to, coins);
  }

  public static void empty(Step step, Entity from, Entity to) {
    credit(step, to, funds(from));
    step.set(from, Shop.COINS, 0);
    step.set(from, Shop.CHANGE, 0);
  }

  private static List<Form> offer(Creature who, Viewer by) {
    return Form.of("Give {}", Coinage.of(who.scene()).noun())
        .ask(AMOUNT, ItemTransfer.TO.labelled("To").among(ItemTransfer.receivers(who)))
        .in(Panel.GEAR)
        .when(who.isInPlay() && who.get(Shop.COINS) > 0);
  }

  private static void give(Step step, Creature who, Inputs inputs) {
    Entity to = step.scene().find(inputs.get(ItemTransfer.TO)).orElseThrow();
    List<Message> warnings =
        to instanceof Creature taker ? taker.ask(new Burden(taker, inputs.get(AMOUNT))) : List.of();
    if (!warnings.isEmpty()) {
      Confirmation.of(Message.of("That is a lot to carry."), warnings, Message.of("Give it anyway"))
          .require(inputs);
    }
    transfer(step, who, to, inputs.get(AMOUNT));
    Message coins = Coinage.of(step.scene()).coins(inputs.get(AMOUNT));
    step.tell("{} gives {} to {}", who, coins, ItemTransfer.place(to));
  }

  private static void describe(Party party, Sheet sheet) {
    describe(party, sheet, PANEL);
    if (party.get(Shop.COINS) > 0) {
      sheet.keepAtHand(PANEL);
    }
  }

  private static void describe(Entity owner, Sheet sheet, Panel panel) {
    sheet.add(panel, Shop.COINS);
    if (Coinage.of(owner.scene()).hasChange()) {
      sheet.add(panel, Shop.CHANGE);
    }
  }
}
