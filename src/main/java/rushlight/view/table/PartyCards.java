package rushlight.view.table;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import rushlight.engine.api.Move;
import rushlight.engine.sheet.Panel;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Characters;
import rushlight.view.FormView;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.Region;
import rushlight.view.sheet.ColumnView;
import rushlight.view.sheet.Emblem;
import rushlight.view.sheet.SheetPage;
import rushlight.view.sheet.StatView;

/** The party as cards, and a player's own characters as sheets. */
public record PartyCards(SeatViewBuilder sight) {
  public Region everyone() {
    List<Region> cards = sight.scene().party().present().stream().map(this::card).toList();
    String empty =
        sight.by().referee()
            ? "Nobody yet. Send your players the invite, or roll a character to try a fight."
            : "Nobody has a character yet.";
    ColumnView column =
        new ColumnView(
            "The party",
            sight.scene().party().id(),
            cards.isEmpty() ? empty : "",
            cards.isEmpty() && sight.by().referee(),
            sight.keep("party calls", () -> sight.forms(sight.scene().party(), Move.Place.CALL)),
            cards.isEmpty() ? List.of() : sight.keep("party procedures", this::procedures),
            needsOne() ? List.of() : making());
    List<Region> business = sight.by().referee() ? List.of() : new BetweenFights(sight).business();
    return new Region(
        "party", "play/column", column, Stream.concat(business.stream(), cards.stream()).toList());
  }

  public Region mine() {
    List<Region> sheets =
        sight.own().stream()
            .filter(Creature::isPresent)
            .map(who -> sight.keep(who.id(), () -> new SheetPage(sight, who).region("mine")))
            .toList();
    ColumnView column =
        new ColumnView(
            "Your character",
            null,
            needsOne() ? want() : "",
            false,
            List.of(),
            List.of(),
            needsOne() ? making() : List.of());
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

  private List<FormView> procedures() {
    Party party = sight.scene().party();
    return Stream.concat(
            sight.offered(party, move -> move.place() == Move.Place.AWARD),
            sight.offered(party, move -> move.place() == Move.Place.PARTY && !makes(move)))
        .map(SeatViewBuilder.Offered::view)
        .toList();
  }

  private List<FormView> making() {
    return sight.keep(
        "party making",
        () ->
            sight
                .offered(sight.scene().party(), PartyCards::makes)
                .map(SeatViewBuilder.Offered::view)
                .toList());
  }

  public static boolean makes(Move<?> move) {
    return move.id().equals(Characters.CREATE);
  }

  private Region card(Creature who) {
    String id = "card-" + who.id();
    return sight.share(id, () -> new Region(id, "play/card", view(who), List.of(figures(who))));
  }

  private Region figures(Creature who) {
    List<StatView> stats =
        sight.carded(who, Predicate.not(Panel.VITALS::equals), sight.by().referee());
    return Region.of("figures-" + who.id(), "play/figures", new CardView.Figures(stats));
  }

  public CardView view(Creature who) {
    Optional<Viewer> player = sight.memory().room().playerOf(who);
    return new CardView(
        who.id(),
        who.name(),
        Emblem.of(who),
        sight.memory().sheet(who).caption().todo(),
        player.map(Viewer::name).orElse(""),
        player.filter(sight.memory()::isOnline).isPresent(),
        sight.scene().fight().waitsFor(who),
        !who.isUp(),
        sight.carded(who, Panel.VITALS::equals, sight.by().referee()),
        sight.tags(who));
  }
}
