package rushlight.library;

import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.lobby.Seat;
import rushlight.mechanics.monster.Mentions;
import rushlight.mechanics.monster.Monster;
import rushlight.mechanics.rolltable.OwnTable;

/** Gives a referee's own monsters to an export, and keeps those of an import. */
public record MonsterTransfer(Library library) {
  public Stream<MonsterEntry> all(Seat seat) {
    MonsterStore menagerie = library.menagerie(seat);
    return entries(menagerie, menagerie.index());
  }

  /** Those that a campaign's tables may name. Encounters and foes hold their own copies. */
  public Stream<MonsterEntry> namedIn(Scene scene, Seat seat) {
    MonsterStore menagerie = library.menagerie(seat);
    List<Listing> index = menagerie.index();
    Set<Listing> named = new LinkedHashSet<>();
    for (OwnTable table : index.isEmpty() ? List.<OwnTable>of() : scene.all(OwnTable.KIND)) {
      Predicate<String> mentioned = Mentions.mayBeIn(table.chart().entries());
      named.addAll(Lists.those(index, it -> mentioned.test(it.name())));
    }
    return entries(menagerie, List.copyOf(named));
  }

  /** Adds to the referee's bestiary all that are new, or none, and says how many. */
  public int keep(Seat seat, List<MonsterEntry> entries) {
    MonsterStore menagerie = library.menagerie(seat);
    return PasteLimits.keep(menagerie, missingFrom(menagerie, entries));
  }

  /** Keeps with a new campaign those that its referee's account does not have. */
  public void keepWithCampaign(String campaignId, String accountId, List<MonsterEntry> entries) {
    var reachable = new MonsterStore(library.database(), accountId, campaignId);
    new MonsterStore(library.database(), null, campaignId).keep(missingFrom(reachable, entries));
  }

  private static List<OwnMonster> missingFrom(MonsterStore menagerie, List<MonsterEntry> entries) {
    List<OwnMonster> read = Lists.each(entries, MonsterEntry::read);
    Set<String> names = read.stream().map(it -> it.monster().name()).collect(Collectors.toSet());
    List<Listing> namesakes = Lists.those(menagerie.index(), it -> names.contains(it.name()));
    Set<Monster> had = Set.copyOf(menagerie.monsters(namesakes).values());
    return Lists.those(read, it -> !had.contains(it.monster()));
  }

  /** In order of name, and fetched one at a time. */
  private static Stream<MonsterEntry> entries(MonsterStore menagerie, List<Listing> listed) {
    return listed.stream().sorted(Comparator.comparing(Listing::name)).toList().stream()
        .flatMap(it -> menagerie.find(it.id()).stream())
        .map(MonsterEntry::of);
  }
}
