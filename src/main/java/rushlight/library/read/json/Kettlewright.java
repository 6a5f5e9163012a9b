package rushlight.library.read.json;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.engine.api.Refusal;
import rushlight.library.read.found.Adventurer;
import rushlight.library.read.found.Adventurer.Belonging;
import rushlight.library.read.found.Adventurer.Container;
import rushlight.library.read.found.Adventurer.Gauge;
import rushlight.library.read.found.Adventurer.Story;
import rushlight.library.read.stats.Damage;
import rushlight.text.Message;

/** Reads a character exported from Kettlewright. */
final class Kettlewright {
  private static final Container MAIN = new Container(0, "Main", 10);
  private static final int MOST_CONTAINERS = 100;
  private static final Pattern DAMAGE = Pattern.compile("\\d?d\\d[d\\d+ ]*+");
  private static final Pattern ARMOUR = Pattern.compile("(\\+)?(\\d) ?armou?r");
  private static final Set<String> COUNTERS = Set.of("", "uses", "charges", "bonus defense");

  private final LenientJson export;
  private final List<Message> warnings = new ArrayList<>();

  private Kettlewright(LenientJson export) {
    this.export = export;
  }

  static Adventurer read(LenientJson export) {
    return new Kettlewright(export).adventurer();
  }

  private Adventurer adventurer() {
    List<Container> containers = containers();
    List<Belonging> all =
        export.list("items").stream().map(item -> item(item, containers)).toList();
    List<Belonging> items =
        all.stream().filter(it -> !it.name().equalsIgnoreCase("Fatigue")).toList();
    if (!export.at("image_url").raw().isEmpty()) {
      warnings.add(Message.of("The portrait is left out, as the file holds only its address."));
    }
    return new Adventurer(
        custom("name").replace('\n', ' '),
        gauge("hp", Message.of("HP")),
        gauge("strength", Message.of("STR")),
        gauge("dexterity", Message.of("DEX")),
        gauge("willpower", Message.of("WIL")),
        export.count("armor", warnings),
        export.count("gold", warnings),
        export.is("deprived"),
        export.is("panicked"),
        all.size() - items.size(),
        containers,
        items,
        new Story(
            custom("background"),
            export.text("description"),
            export.text("traits"),
            export.text("bonds"),
            export.text("omens"),
            export.text("scars"),
            export.text("notes")),
        List.copyOf(warnings));
  }

  /**
   * Where a value is "Custom", Kettlewright keeps what the player typed under "custom_" and the
   * key.
   */
  private String custom(String key) {
    String own = export.text("custom_" + key);
    return export.text(key).equalsIgnoreCase("custom") && !own.isEmpty() ? own : export.text(key);
  }

  private Gauge gauge(String key, Message name) {
    String mostKey = key + "_max";
    if (!export.has(mostKey) || !export.has(key)) {
      warnings.add(
          Message.of("Only one number is given for {}, so it is both current and maximum.", name));
    }
    int now = export.needed(export.has(key) ? key : mostKey, name);
    int most = export.has(mostKey) ? export.needed(mostKey, Message.of("maximum {}", name)) : now;
    if (now > most) {
      warnings.add(Message.of("{} is {}, which is over its maximum of {}.", name, now, most));
    }
    return new Gauge(now, most);
  }

  private List<Container> containers() {
    Map<Integer, Container> byId = new TreeMap<>(Map.of(MAIN.id(), MAIN));
    for (LenientJson it : export.list("containers")) {
      int id = it.needed("id", Message.of("container's id"));
      byId.put(id, new Container(id, it.text("name"), it.count("slots", warnings)));
    }
    Refusal.unless(byId.size() <= MOST_CONTAINERS, "It has over {} containers.", MOST_CONTAINERS);
    return List.copyOf(byId.values());
  }

  private Belonging item(LenientJson item, List<Container> containers) {
    String name = item.text("name");
    if (name.isEmpty()) {
      warnings.add(Message.of("An item has no name."));
    }
    List<String> tags = new ArrayList<>(tags(item));
    boolean shield =
        tags.contains("bonus defense")
            || tags.stream().anyMatch(tag -> tag.startsWith("+") && ARMOUR.matcher(tag).matches());
    Optional<Gauge> uses = counter(item, tags, "uses");
    Optional<Gauge> charges = counter(item, tags, "charges");
    if (uses.isPresent() && charges.isPresent()) {
      warnings.add(Message.of("{} has both uses and charges, and only its uses are kept.", name));
    }
    String damage = take(tags, DAMAGE).map(it -> Damage.notation(it.group(), warnings)).orElse("");
    int armour = take(tags, ARMOUR).map(it -> Integer.parseInt(it.group(2))).orElse(0);
    tags.removeAll(COUNTERS);
    return new Belonging(
        name.isEmpty() ? "Unnamed item" : name,
        container(item, containers),
        damage,
        armour,
        shield,
        uses,
        charges,
        List.copyOf(tags),
        item.text("description").replaceFirst("^-$", ""));
  }

  private static List<String> tags(LenientJson item) {
    return item.list("tags").stream()
        .flatMap(tag -> Stream.of(tag.raw().split(",", -1)))
        .map(tag -> tag.strip().toLowerCase(Locale.ROOT))
        .toList();
  }

  private static Optional<Matcher> take(List<String> tags, Pattern pattern) {
    Optional<Matcher> tag =
        tags.stream().map(pattern::matcher).filter(Matcher::matches).findFirst();
    tag.ifPresent(it -> tags.remove(it.group()));
    return tag;
  }

  private Optional<Gauge> counter(LenientJson item, List<String> tags, String key) {
    if (!tags.contains(key)) {
      return Optional.empty();
    }
    int left = item.count(key, warnings);
    return Optional.of(new Gauge(left, Math.max(left, item.count("max_" + key, warnings))));
  }

  private int container(LenientJson item, List<Container> containers) {
    int id = item.count("location", warnings);
    if (containers.stream().anyMatch(container -> container.id() == id)) {
      return id;
    }
    warnings.add(
        Message.of("{} is in a container that is not there, so it is carried.", item.text("name")));
    return MAIN.id();
  }
}
