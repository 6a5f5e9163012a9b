package rushlight.rules.table;

import java.util.List;
import java.util.stream.Stream;
import rushlight.rules.Answer;
import rushlight.rules.Creature;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Happening;
import rushlight.rules.Inputs;
import rushlight.rules.Item;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Question;
import rushlight.rules.Refusal;
import rushlight.rules.Row;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Stat;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** What creatures carry: adding it, readying and wearing it, using it up and throwing it away. */
public record Inventory(List<Gear> list) implements Part {
  private static final int MOST_ITEMS = 200;

  public static final Field<String> NAME = Field.line("name", "Item").help("rope, or anything");
  private static final Field<Integer> LEFT = Field.number("left", "Uses left");

  public static final String ADD = "item.add";
  public static final Move<Item> READY =
      Move.of("item.ready", Item.KIND, Inventory::offerReady, Inventory::ready).at(Move.Place.LINE);
  public static final Move<Item> USE =
      Move.of("item.use", Item.KIND, Inventory::offerUse, Inventory::use).at(Move.Place.LINE);
  public static final Move<Item> DISCARD =
      Move.of("item.discard", Item.KIND, Inventory::offerDiscard, Inventory::discard)
          .at(Move.Place.LINE);

  /** Is this creature forbidden to ready or wear this item? The referee can allow it. */
  public record Forbidden(Creature who, Item item) implements Question.YesOrNo {}

  /** Can this item be used, though it has no counted uses left? */
  public record Usable(Item item) implements Question.YesOrNo {}

  /** Someone has used an item. */
  public record Used(Item item) implements Happening {}

  /** What is worth saying about an item on its line? */
  public record Details(Item item) implements Question.Which<String> {}

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(Move.of(ADD, Creature.KIND, Inventory::offerAdd, this::add), READY, USE, DISCARD);
    rules.adjust(Details.class, (asked, soFar) -> Answer.and(soFar, details(asked.item())));
    rules.describe(Creature.KIND, Inventory::describe);
    rules.describe(Item.KIND, Inventory::describe);
  }

  /** Refuses more gear to a holder who has as much as a sheet can list. */
  public static void checkRoom(Entity holder) {
    Refusal.unless(
        holder.held(Item.KIND).size() < MOST_ITEMS,
        holder + " can hold " + MOST_ITEMS + " items at most.");
  }

  static void useIfFirst(Step step, Item item) {
    boolean wanted =
        (item.isWeapon() || item.isArmour())
            && rivals(item).isEmpty()
            && item.holder()
                .filter(it -> it instanceof Creature who && !who.ask(new Forbidden(who, item)))
                .isPresent();
    step.set(item, Item.IN_USE, wanted);
  }

  /**
   * What must be put away first: one weapon, one suit of armour and one of each extra at a time.
   */
  private static List<Item> rivals(Item item) {
    return item.holder().stream()
        .flatMap(holder -> holder.held(Item.KIND).stream())
        .filter(other -> other.is(Item.IN_USE) && !other.equals(item))
        .filter(other -> slot(other).equals(slot(item)))
        .toList();
  }

  private static String slot(Item item) {
    if (item.isWeapon()) {
      return item.bearer().filter(Creature::isFoe).isPresent() ? item.id() : "weapon";
    }
    return item.is(Item.SHIELD) ? "extra " + item.name() : "suit";
  }

  private static List<Form> offerAdd(Creature who, Viewer by) {
    return Form.of("Add an item")
        .ask(NAME, Item.DAMAGE.help("if it is a weapon"))
        .in(Panel.GEAR)
        .always();
  }

  private void add(Step step, Creature who, Inputs inputs) {
    checkRoom(who);
    String name = inputs.required(NAME);
    Item item = Gear.named(list, name).orElse(Gear.plain(name)).giveTo(step, who);
    if (!inputs.get(Item.DAMAGE).isEmpty()) {
      step.set(item, Item.DAMAGE, inputs.get(Item.DAMAGE));
      useIfFirst(step, item);
    }
    step.tell(Words.of("{} gains {}", who, item).numbersOf(who));
  }

  private static List<Form> offerReady(Item item, Viewer by) {
    boolean inUse = item.is(Item.IN_USE);
    String weapon = inUse ? "Put away" : "Ready";
    String armour = inUse ? "Take off" : "Wear";
    return Form.of(item.isWeapon() ? weapon : armour)
        .with(Item.IN_USE, !inUse)
        .when((item.isWeapon() || item.isArmour()) && item.bearer().isPresent());
  }

  private static void ready(Step step, Item item, Inputs inputs) {
    Creature who = item.bearer().orElseThrow();
    boolean inUse = inputs.get(Item.IN_USE);
    Answer<Boolean> forbidden = step.scene().ask(new Forbidden(who, item));
    if (inUse && forbidden.value() && !step.by().referee()) {
      throw new Refusal(
          who + " cannot use that: " + forbidden.why() + ". The referee can allow it.");
    }
    rivals(item).forEach(rival -> step.set(rival, Item.IN_USE, false));
    step.set(item, Item.IN_USE, inUse);
    String does = item.isWeapon() ? "readies" : "puts on";
    step.tell(Words.of("{} {} {}", who, inUse ? does : "puts away", item).numbersOf(who));
  }

  private static List<Form> offerUse(Item item, Viewer by) {
    return Form.of("Use")
        .with(LEFT, item.get(Item.USES))
        .when(item.get(Item.USES) > 0 || item.scene().ask(new Usable(item)).value());
  }

  private static void use(Step step, Item item, Inputs inputs) {
    boolean counted = item.get(Item.USES) > 0;
    step.add(item, Item.USES, -1);
    String left = counted ? ": " + item.get(Item.USES) + " left" : "";
    step.tell(Words.of("{} uses {}{}", item.holder().orElseThrow(), item, left).numbersOf(item));
    step.raise(new Used(item));
  }

  private static List<Form> offerDiscard(Item item, Viewer by) {
    return Form.of("Drop").always();
  }

  private static void discard(Step step, Item item, Inputs inputs) {
    step.tell(Words.of("{} drops {}", item.holder().orElseThrow(), item).numbersOf(item));
    step.remove(item);
  }

  private static List<String> details(Item item) {
    return Stream.of(
            item.damage(),
            item.isArmour()
                ? "armour " + (item.is(Item.SHIELD) ? "+" : "") + item.get(Item.ARMOUR)
                : "",
            item.is(Item.RANGED) ? "ranged" : "",
            item.is(Item.BLAST) ? "blast" : "",
            item.get(Item.MOST_USES) > 0
                ? item.get(Item.USES) + " of " + Words.count(item.get(Item.MOST_USES), "use")
                : "")
        .filter(detail -> !detail.isEmpty())
        .toList();
  }

  private static void describe(Creature who, Sheet sheet) {
    for (Item item : who.items()) {
      String details = String.join(", ", who.ask(new Details(item)));
      sheet.add(Panel.GEAR, Row.of(item, details).marked(item.is(Item.IN_USE)));
    }
  }

  private static void describe(Item item, Sheet sheet) {
    item.holder().ifPresent(holder -> sheet.caption("carried by " + holder));
    sheet.add(Item.PROPERTIES, Item.DAMAGE, Item.ATTACKS, Item.RANGED, Item.BLAST, Item.PIERCES);
    sheet.add(Item.PROPERTIES, Item.ARMOUR, Item.SHIELD, Item.PETTY);
    sheet.add(Item.PROPERTIES, Stat.of(Item.USES).outOf(Item.MOST_USES));
    sheet.add(Panel.ABOUT, Item.NOTES);
  }
}
