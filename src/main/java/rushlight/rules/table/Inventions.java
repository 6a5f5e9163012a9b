package rushlight.rules.table;

import java.util.List;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Item;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Party;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.Tag;
import rushlight.rules.Tone;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** Adds items, from the price list or made up on the spot. The referee's may hide a secret. */
public final class Inventions implements Part {
  public static final Field<String> SECRET =
      Field.line("invention.secret", "Secret").help("only you will see this").secret();

  private static final Field<String> LOOKS = Field.line("notes", "Notes").help("for all to read");

  public static final Move<Party> STASH =
      Move.of(
              "item.stash",
              Party.KIND,
              (party, by) -> form(by).in(Stash.PANEL).always(),
              Inventions::add)
          .forAnyone();

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(
        Move.of(
            Inventory.ADD,
            Creature.KIND,
            (who, by) -> form(by).in(Panel.GEAR).always(),
            Inventions::add),
        STASH,
        Move.of("item.disclose", Item.KIND, Inventions::offerDisclose, Inventions::disclose)
            .forReferee());
    rules.describe(Item.KIND, (item, sheet) -> sheet.add(Panel.ABOUT, SECRET));
    rules.describe(Creature.KIND, Inventions::remind);
  }

  /** Asks for what {@link #add} needs. */
  public static Form form(Viewer by) {
    Form form = Form.of("Add an item").ask(Inventory.NAME, Item.DAMAGE.help("if it is a weapon"));
    return by.referee()
        ? form.ask(Selling.WORTH.labelled("Worth, if it is a valuable"), LOOKS, SECRET)
        : form;
  }

  public static void add(Step step, Entity holder, Inputs inputs) {
    Item item = issue(step, holder, inputs.required(Inventory.NAME));
    if (!inputs.get(Item.DAMAGE).isEmpty()) {
      step.set(item, Item.DAMAGE, inputs.get(Item.DAMAGE));
      Inventory.useIfFirst(step, item);
    }
    step.set(item, Selling.WORTH, inputs.get(Selling.WORTH));
    step.set(item, Item.NOTES, inputs.get(LOOKS));
    step.set(item, SECRET, inputs.get(SECRET));
    step.tell(Words.of("{} gains {}", holder, item).numbersOf(holder));
  }

  /** Makes the item of this name on the game's price list, or else a plain one. */
  public static Item issue(Step step, Entity holder, String name) {
    Inventory.checkRoom(holder);
    List<Gear> known = step.scene().ask(new Inventory.Catalogue()).value();
    return Gear.meant(known, name).giveTo(step, holder);
  }

  private static List<Form> offerDisclose(Item item, Viewer by) {
    return Form.of("Reveal the secret")
        .beside(SECRET.key())
        .when(!item.get(SECRET).isEmpty() && item.isOpen());
  }

  private static void disclose(Step step, Item item, Inputs none) {
    step.tell("The secret of {}: {}", item, item.get(SECRET));
    step.set(item, Item.NOTES, (item.get(Item.NOTES) + "\n" + item.get(SECRET)).strip());
    step.set(item, SECRET, "");
  }

  private static void remind(Creature who, Sheet sheet) {
    for (Item item : who.items()) {
      if (!item.get(SECRET).isEmpty()) {
        sheet.tag(Tag.of(item.name(), Tone.PLAIN, item.get(SECRET)).seen(Tag.Seen.BY_REFEREE));
      }
    }
  }
}
