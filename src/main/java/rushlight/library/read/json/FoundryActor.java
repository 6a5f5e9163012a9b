package rushlight.library.read.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import rushlight.engine.api.Refusal;
import rushlight.library.read.found.Ac;
import rushlight.library.read.found.Blow;
import rushlight.library.read.found.BxTerms;
import rushlight.library.read.found.Hd;
import rushlight.library.read.found.OddTerms;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.found.Terms;
import rushlight.library.read.stats.Damage;
import rushlight.library.read.stats.HitDiceText;
import rushlight.library.read.stats.Naming;
import rushlight.library.read.text.Markup;

/** Reads the monsters of Foundry's Cairn and Old-School Essentials systems. */
final class FoundryActor {
  private static final int MOST_ARMOUR = 3;
  private static final int BEST_AC = -10;
  private static final int WORST_AC = 10;

  private FoundryActor() {}

  static StatBlock cairn(Value actor, Value system) {
    List<String> warnings = new ArrayList<>();
    List<String> notes = new ArrayList<>(system.paragraphs("description"));
    notes.addAll(system.paragraphs("biography"));
    List<Blow> attacks = new ArrayList<>();
    int worn = 0;
    for (Value item : actor.list("items")) {
      Value data = system(item);
      String dice = Damage.notation(Damage.paired(data.at("damageFormula").raw()), warnings);
      int armour = data.count("armor", warnings);
      boolean equipped = !data.has("equipped") || data.is("equipped");
      worn += equipped ? armour : 0;
      if (armour > 0 && (!equipped || name(item).contains("("))) {
        warnings.add("Check its armour: “%s” may not always count.".formatted(name(item)));
      }
      if (!dice.isEmpty()) {
        attacks.add(new Blow(name(item), 1, dice, false, data.is("blast") ? "blast" : ""));
      }
      if (dice.isEmpty() || !data.text("description").isEmpty()) {
        notes.add(described(item));
      }
    }
    Value scores = system.at("abilities");
    var terms =
        new OddTerms(
            most(system.at("hp"), "HP"),
            Math.max(system.count("armor", warnings), Math.min(MOST_ARMOUR, worn)),
            most(scores.at("STR"), "STR"),
            most(scores.at("DEX"), "DEX"),
            most(scores.at("WIL"), "WIL"),
            false);
    return block(actor, terms, attacks, notes, warnings);
  }

  static StatBlock ose(Value actor, Value system) {
    List<String> warnings = new ArrayList<>();
    Value details = system.at("details");
    List<String> notes =
        new ArrayList<>(Markup.paragraphs(withoutTable(details.at("biography").raw())));
    List<Blow> attacks = new ArrayList<>();
    List<String> routines = new ArrayList<>();
    for (Value item : actor.list("items")) {
      Value data = system(item);
      if (item.text("type").equals("weapon") || !data.text("damage").isEmpty()) {
        // Attacks of one colour are made together.
        routines.add(data.text("pattern"));
        boolean alternative = !data.text("pattern").equals(routines.get(0));
        int times = Math.max(1, data.at("counter").count("max", warnings));
        attacks.add(
            new Blow(
                name(item),
                times,
                Damage.notation(data.at("damage").raw(), warnings),
                alternative,
                ""));
      } else {
        notes.add(described(item));
      }
    }
    return block(actor, bx(system, details, warnings), attacks, notes, warnings);
  }

  private static BxTerms bx(Value system, Value details, List<String> warnings) {
    Hd hd =
        HitDiceText.read(system.at("hp").at("hd").raw(), warnings)
            .orElseThrow(() -> new Refusal("Its hit dice could not be read."));
    OptionalInt hp = system.at("hp").number("max");
    int stars = Math.max(0, details.number("specialAbilities").orElse(0));
    boolean onePoint =
        hp.orElse(0) == 1
            && hd.count() == 1
            && (hd.sides() == 1 || !system.at("hp").text("hd").contains("d"));
    List<Integer> saves =
        Stream.of("death", "wand", "paralysis", "breath", "spell")
            .flatMap(save -> system.at("saves").number(save).stream().boxed())
            .toList();
    return new BxTerms(
        onePoint
            ? new Hd(0, Hd.USUAL_SIDES, 1, stars)
            : new Hd(hd.count(), hd.sides(), hd.bonus(), stars),
        hp,
        ac(system, warnings),
        system.number("thac0").stream().map(thac0 -> Ac.BOTH_WAYS - thac0).findFirst(),
        system.at("movement").number("base"),
        saves.size() == 5 ? saves : List.of(),
        OptionalInt.empty(),
        details.number("morale"),
        details.number("xp"));
  }

  private static Optional<Ac> ac(Value system, List<String> warnings) {
    OptionalInt ac = system.number("ac");
    if (ac.isEmpty() || ac.getAsInt() < BEST_AC || ac.getAsInt() > WORST_AC) {
      warnings.add("Its armour class is missing or outside the usual range.");
    }
    return ac.stream().mapToObj(it -> new Ac(it, Optional.of(Ac.Order.DESCENDING))).findFirst();
  }

  private static StatBlock block(
      Value actor, Terms terms, List<Blow> attacks, List<String> notes, List<String> warnings) {
    return Naming.tidied(
        new StatBlock(
            actor.text("name").replace('\n', ' '),
            terms,
            attacks,
            notes,
            actor.node().toString(),
            warnings));
  }

  private static int most(Value gauge, String name) {
    return gauge.needed(gauge.number("max").orElse(0) > 0 ? "max" : "value", name);
  }

  /** A biography often repeats the stat block. */
  private static String withoutTable(String html) {
    int from = html.indexOf("<table");
    int to = html.indexOf("</table>");
    return from >= 0 && to > from ? html.substring(0, from) + "\n" + html.substring(to) : html;
  }

  /** An actor's or an item's own values, which older versions of Foundry keep under "data". */
  static Value system(Value thing) {
    return thing.has("system") ? thing.at("system") : thing.at("data");
  }

  /** A star marks an attack whose critical damage is in the description. */
  private static String name(Value item) {
    return item.text("name").replace("*", "").strip();
  }

  private static String described(Value item) {
    String text = String.join(" ", system(item).paragraphs("description"));
    if (text.isEmpty()) {
      return name(item);
    }
    return text.startsWith(name(item)) ? text : name(item) + ": " + text;
  }
}
