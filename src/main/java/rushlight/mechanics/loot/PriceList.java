package rushlight.mechanics.loot;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Spelling;
import rushlight.engine.text.Words;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Inventory;
import rushlight.mechanics.gear.Supply;

/** Finds what a typed name stands for among the gear that a game knows. */
record PriceList(List<Gear> list) {
  static PriceList of(Scene scene) {
    return new PriceList(scene.ask(new Inventory.Catalogue()).value());
  }

  /** What each of them is, if the game knows. */
  Optional<Gear> each(LootEntry find) {
    String name = nameOfOne(find);
    return listed(find)
        .or(() -> Gear.listed(list, name).map(arms -> Gear.meant(list, name)))
        .or(() -> ofAnyLength(name))
        .or(() -> Optional.of(Gear.plain(name)).filter(it -> Supply.isNamedBy(name)));
  }

  /** The bundle that they come in, if what is counted is its uses, as in "7 rations". */
  Optional<Gear> bundle(LootEntry find) {
    Optional<Gear> listed = listed(find);
    if (!find.isCounted() || find.name().matches("(?i).*(\\(| of ).*") || listed.isPresent()) {
      return listed.filter(it -> find.isCounted() && isBundle(it) && !find.name().contains("("));
    }
    return list.stream()
        .filter(gear -> isBundle(gear) && isSameNoun(gear.name(), find.name()))
        .max(
            Comparator.comparing((Gear gear) -> hasName(gear, find.name()))
                .thenComparingInt(Gear::uses))
        .map(
            gear ->
                hasName(gear, find.name()) || !find.name().contains(" ")
                    ? gear
                    : gear.called(Words.capitalised(find.name())));
  }

  boolean knows(LootEntry find) {
    return bundle(find).isPresent() || each(find).isPresent();
  }

  List<String> nearest(String name) {
    return Spelling.nearest(name, Lists.each(list, Gear::name));
  }

  /** What to write after a number: "12 Arrows" are twelve arrows, whatever a bundle holds. */
  String counted(String name) {
    return Gear.named(list, name).filter(PriceList::isBundle).isPresent()
        ? Spelling.withoutBrackets(name)
        : name;
  }

  /** "Garnet", for "2 garnets". */
  static String nameOfOne(LootEntry find) {
    return Words.capitalised(isSeveral(find) ? Spelling.singular(find.name()) : find.name());
  }

  private static boolean isSeveral(LootEntry find) {
    return find.isCounted() && !find.number().equals("1");
  }

  private Optional<Gear> listed(LootEntry find) {
    List<String> keys =
        isSeveral(find) ? Spelling.keys(find.name()) : List.of(Spelling.key(find.name()));
    return only(keys, UnaryOperator.identity()).or(() -> only(keys, Spelling::withoutBrackets));
  }

  private Optional<Gear> only(List<String> keys, UnaryOperator<String> shortened) {
    return keys.stream()
        .map(
            key ->
                Lists.those(list, gear -> Spelling.key(shortened.apply(gear.name())).equals(key)))
        .filter(found -> found.size() == 1)
        .map(found -> found.get(0))
        .findFirst();
  }

  /** "50 ft of rope" is rope, and keeps its own name unless the list's is as long. */
  private Optional<Gear> ofAnyLength(String name) {
    String noun = name.replaceFirst(LootEntry.LENGTH + "(?: of)?", "");
    return only(List.of(Spelling.key(noun)), Spelling::withoutBrackets)
        .map(gear -> digits(gear.name()).equals(digits(name)) ? gear : gear.called(name));
  }

  private static String digits(String name) {
    return name.replaceAll("\\D", "");
  }

  /** Rations and arrows are bundles, but a can of oil is one thing however often it is used. */
  private static boolean isBundle(Gear gear) {
    return gear.uses() > 1 && Spelling.withoutBrackets(gear.name()).endsWith("s");
  }

  private static boolean hasName(Gear gear, String name) {
    return Spelling.key(Spelling.withoutBrackets(gear.name())).equals(Spelling.key(name));
  }

  private static boolean isSameNoun(String listed, String typed) {
    return Spelling.keys(lastWord(Spelling.withoutBrackets(listed)))
        .contains(Spelling.key(lastWord(typed)));
  }

  private static String lastWord(String name) {
    return name.substring(name.lastIndexOf(' ') + 1);
  }
}
