package rushlight.rulesets.osehouse;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Row;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Inventory;
import rushlight.mechanics.gear.Shop;
import rushlight.text.Message;

/** What each class may fight with and wear. */
final class Arms implements Part {
  static final Field<String> FAVOURED = Field.line("osehouse.favoured", "Their god's weapon");

  enum Weapons {
    ANY("any weapon"),
    NO_LONG("any weapon but a long bow or two-handed sword"),
    SMALL("no large weapon"),
    FAVOURED("a dagger or their god's weapon"),
    SCHOLAR("a dagger or staff"),
    ONE_HANDED("one-handed and missile weapons"),
    RUSTIC("a club, dagger, sling, spear or staff");

    private final String words;

    Weapons(String words) {
      this.words = words;
    }

    private boolean allow(Creature who, Gear it) {
      return switch (this) {
        case ANY -> true;
        case NO_LONG -> !isA(it.name(), "long bow", "two-handed sword");
        case SMALL -> !it.qualities().contains("large");
        case FAVOURED -> isA(it.name(), "dagger", who.get(Arms.FAVOURED));
        case SCHOLAR -> isA(it.name(), "dagger", "staff");
        case ONE_HANDED ->
            it.qualities().contains("ranged") || !it.qualities().contains("two-handed");
        case RUSTIC -> isA(it.name(), "club", "dagger", "sling", "spear", "staff");
      };
    }
  }

  enum Armour {
    ANY("any armour and shield"),
    MEDIUM("light or medium armour, and a shield", "heavy"),
    MEDIUM_NO_SHIELD("light or medium armour, and no shield", "heavy", "shield"),
    NO_METAL("no metal armour, and a wooden shield", "metal"),
    NONE("no armour or shield");

    private final String words;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> barred;

    Armour(String words, String... barred) {
      this.words = words;
      this.barred = List.of(barred);
    }

    private boolean allow(Gear it) {
      return this != NONE && Collections.disjoint(barred, it.qualities());
    }
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.GEAR,
        "Weapons and armour",
        Rule.borrowed("Each class has its own weapons and armour, which its sheet lists."),
        Rule.ruling(
            "Leather is light armour, chainmail medium and plate heavy. Anyone can throw a flask."));
    rules.adjust(
        Inventory.Forbidden.class,
        (asked, soFar) ->
            whyNot(asked.who(), gear(asked.item()))
                .map(why -> soFar.becomes(true, Message.todo(why)))
                .orElse(soFar));
    rules.adjust(
        Shop.Remarks.class,
        (asked, soFar) ->
            allow(asked.who(), asked.gear())
                ? soFar
                : Answer.and(soFar, List.of(Message.of("cannot use"))));
    rules.describe(Creature.KIND, Arms::describe);
  }

  static boolean allow(Creature who, Gear gear) {
    return whyNot(who, gear).isEmpty();
  }

  /** By the words in its name, so that a silver dagger or a staff of striking will do. */
  static boolean isA(String name, String... kinds) {
    return Stream.of(kinds)
        .anyMatch(kind -> !kind.isEmpty() && letters(name).contains(letters(kind)));
  }

  private static String letters(String name) {
    return name.toLowerCase(Locale.ROOT).replace(" ", "").replace("-", "");
  }

  private static Optional<String> whyNot(Creature who, Gear gear) {
    boolean weapon = gear.isWeapon() && !gear.qualities().contains("splash");
    return Calling.of(who)
        .filter(
            it ->
                weapon
                    ? !it.weapons().allow(who, gear)
                    : gear.armour() > 0 && !it.armour().allow(gear))
        .map(it -> "their class uses " + (weapon ? it.weapons().words : it.armour().words));
  }

  /** An item as the price list would have it. */
  private static Gear gear(Item item) {
    List<String> qualities = new ArrayList<>(item.get(Item.QUALITIES));
    qualities.addAll(Lists.when(item.is(Item.RANGED), () -> "ranged"));
    qualities.addAll(Lists.when(item.is(Item.SHIELD), () -> "shield"));
    return new Gear(item.name(), 0, item.get(Item.DAMAGE), item.get(Item.ARMOUR), 0, qualities);
  }

  private static void describe(Creature who, Sheet sheet) {
    Calling.of(who)
        .ifPresent(
            it -> {
              sheet.add(
                  Panel.FEATURES,
                  Row.of(
                      Message.of("Arms"),
                      Message.of("{}; {}", it.weapons().words, it.armour().words)));
              if (it.weapons() == Weapons.FAVOURED) {
                sheet.add(Panel.FEATURES, FAVOURED);
              }
            });
  }
}
