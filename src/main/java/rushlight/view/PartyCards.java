package rushlight.view;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import rushlight.rules.Creature;
import rushlight.rules.Move;
import rushlight.rules.Panel;

/** The party as cards, and a player's own characters as sheets. */
record PartyCards(Sight sight) {
  Region everyone() {
    List<Region> cards = sight.scene().party().present().stream().map(this::card).toList();
    String empty =
        sight.by().referee()
            ? "Nobody yet. Press Invite and share the link, or roll a character yourself."
            : "Nobody has a character yet.";
    ColumnView column =
        new ColumnView("Party", cards.isEmpty() ? empty : "", needsOne() ? List.of() : forms());
    return new Region("party", "play/column", column, cards);
  }

  Region mine() {
    List<Region> sheets =
        sight.own().stream()
            .filter(Creature::isPresent)
            .map(who -> sight.keep(who.id(), () -> new SheetPage(sight, who).region("mine")))
            .toList();
    ColumnView column =
        needsOne()
            ? new ColumnView("Your character", want(), forms())
            : new ColumnView("Your character", "", List.of());
    return new Region("mine", "play/column", column, sheets);
  }

  private boolean needsOne() {
    return !sight.by().referee()
        && sight.own().stream().noneMatch(who -> who.isCharacter() && who.isPresent());
  }

  private String want() {
    List<Creature> had = sight.own().stream().filter(Creature::isCharacter).toList();
    if (had.isEmpty()) {
      return "You have no character. Roll one, ready to play.";
    }
    return had.stream().allMatch(Creature::isDead)
        ? "Death comes to everyone. Roll another character, who joins in at once."
        : "None of your characters is with the party. Roll another, or bring one back on the roster.";
  }

  private List<FormView> forms() {
    return sight.keep("party forms", () -> sight.forms(sight.scene().party(), Move.Place.PARTY));
  }

  private Region card(Creature who) {
    String id = "card-" + who.id();
    return sight.share(id, () -> Region.of(id, "play/card", view(who)));
  }

  CardView view(Creature who) {
    Optional<Room.Occupant> player = sight.memory().room().playerOf(who);
    boolean editable = sight.by().referee();
    return new CardView(
        who.id(),
        who.name(),
        Emblem.of(who),
        sight.memory().sheet(who).caption(),
        player.map(it -> it.seat().name()).orElse(""),
        player.filter(Room.Occupant::online).isPresent(),
        sight.scene().fight().waitsFor(who),
        !who.isUp(),
        sight.carded(who, Panel.VITALS::equals, editable),
        sight.carded(who, Predicate.not(Panel.VITALS::equals), editable),
        sight.tags(who));
  }
}
