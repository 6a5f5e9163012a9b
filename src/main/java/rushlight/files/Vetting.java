package rushlight.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.game.Game;
import rushlight.game.Log;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Lists;
import rushlight.rules.Party;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.State;
import rushlight.rules.Type;
import rushlight.rules.Viewer;
import rushlight.view.Room;
import rushlight.view.Screen;
import rushlight.view.Views;

/** Draws imported things as the seats would see them, and refuses any that is not fit to play. */
final class Vetting {
  private static final Viewer REFEREE = new Viewer("trial", "Referee", true);

  /** Enough to try a player's page. Every sheet is drawn for the referee, whoever runs it. */
  private static final int MOST_SEATS = 8;

  /** A sheet lists whom it can aim at or give to, so all beside all would take their square. */
  private static final int DRAWN_TOGETHER = 50;

  private final Rules rules;
  private final State state;
  private final Set<String> imported;
  private final List<Viewer> seats;

  Vetting(Rules rules, State state, Set<String> imported, List<Viewer> players) {
    attempt("The mix of house rules", () -> rules.in(state));
    this.rules = rules;
    this.state = state;
    this.imported = imported;
    this.seats = Lists.plus(players.stream().limit(MOST_SEATS).toList(), REFEREE);
  }

  void run() {
    List<List<String>> families = families();
    int first = 0;
    do {
      int end = Math.min(families.size(), first + DRAWN_TOGETHER);
      vet(families.subList(first, end).stream().flatMap(List::stream).toList());
      first = end;
    } while (first < families.size());
  }

  /** The ids of each thing that nothing holds, or only the party or the like, and all within it. */
  private List<List<String>> families() {
    return List.copyOf(
        Thing.inOrder(state, state.things().keySet())
            .filter(id -> !Thing.FIXTURES.contains(id))
            .collect(
                Collectors.groupingBy(this::outermost, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private String outermost(String id) {
    return state.values(id).get(Entity.HOLDER.key()) instanceof String holder
            && !holder.isEmpty()
            && !Thing.FIXTURES.contains(holder)
        ? outermost(holder)
        : id;
  }

  private void vet(List<String> company) {
    List<String> ids =
        Stream.concat(company.stream(), Thing.FIXTURES.stream())
            .filter(imported::contains)
            .toList();
    if (ids.isEmpty()) {
      return;
    }
    Game game = new Game(rules, amongOnly(company), Log.EMPTY);
    Scene examined = game.scene().examinedBy(this::examine);
    for (String id : ids) {
      attempt(
          Thing.of(id, state.values(id)).toString(),
          () -> examined.find(id).ifPresent(Vetting::readAll));
    }
    attempt("The table", () -> drawPages(game, ids));
  }

  /** The marching order is one more list of the party. */
  private State amongOnly(List<String> company) {
    String party = Party.KIND.name();
    String key = Party.MARCHING_ORDER.storedKey();
    State few = state.listing(company);
    return state.values(party).get(key) instanceof List<?> order
        ? few.with(party, key, order.stream().filter(Set.copyOf(company)::contains).toList())
        : few;
  }

  private static void readAll(Entity thing) {
    Stream.of(Entity.NAME, Entity.SEAT, Entity.SECRET).forEach(thing::get);
    thing.scene().rules().describe(thing).fields().forEach(thing::get);
    thing.scene().rules().movesOn(thing).forEach(move -> move.formsFor(thing, REFEREE));
  }

  private void drawPages(Game game, List<String> ids) {
    Room room = new Room("", "", seats, Set.of());
    Views views = new Views(game, room);
    for (Viewer seat : seats) {
      Stream.of(Screen.values())
          .filter(screen -> screen.isFor(seat))
          .forEach(screen -> views.page(seat, screen, Party.KIND.name()));
    }
    for (String id : ids) {
      views.page(REFEREE, Screen.TABLE, id);
      views.rest();
    }
  }

  private void examine(Entity thing, Field<?> field) {
    Map<String, Object> values = state.values(thing.id());
    Object value = values.get(field.storedKey());
    if (value == null || !imported.contains(thing.id())) {
      return;
    }
    Type<?> type = field.type() instanceof Type.Among<?> among ? among.base() : field.type();
    if (!type.fits(value)) {
      throw new Refusal(
          "%s cannot be “%s”.".formatted(field.label(), JsonFile.clipped(value.toString())));
    }
    if ((type instanceof Type.Whole && !field.isTally()) || type instanceof Type.Notated) {
      type.parse(value.toString(), field.label());
    }
  }

  private static void attempt(String what, Runnable drawing) {
    try {
      drawing.run();
    } catch (Refusal refusal) {
      throw new Refusal(what + ": " + refusal.why());
    } catch (RuntimeException | StackOverflowError failure) {
      throw new Refusal(what + " has values that make no sense together in this game.");
    }
  }
}
