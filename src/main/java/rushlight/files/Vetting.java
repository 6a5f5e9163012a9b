package rushlight.files;

import java.util.List;
import java.util.Map;
import java.util.Set;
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

  private final Game game;
  private final Set<String> imported;
  private final List<Viewer> seats;

  Vetting(Rules rules, State state, Set<String> imported, List<Viewer> players) {
    attempt("The mix of house rules", () -> rules.in(state));
    this.game = new Game(rules, state, Log.EMPTY);
    this.imported = imported;
    this.seats = Lists.plus(players.stream().limit(MOST_SEATS).toList(), REFEREE);
  }

  void run() {
    Scene examined = game.scene().examinedBy(this::examine);
    for (String id : imported) {
      Thing thing = Thing.of(id, game.state().values(id));
      attempt(thing.toString(), () -> examined.find(id).ifPresent(this::readAll));
    }
    attempt("The table", this::drawPages);
  }

  private void readAll(Entity thing) {
    Stream.of(Entity.NAME, Entity.SEAT, Entity.SECRET).forEach(thing::get);
    game.rules().describe(thing).fields().forEach(thing::get);
    game.rules().movesOn(thing).forEach(move -> move.formsFor(thing, REFEREE));
  }

  private void drawPages() {
    Room room = new Room("", "", seats, Set.of());
    Views views = new Views(game, room);
    for (Viewer seat : seats) {
      Stream.of(Screen.values())
          .filter(screen -> screen.isFor(seat))
          .forEach(screen -> views.page(seat, screen, Party.KIND.name()));
    }
    for (String id : imported) {
      views.page(REFEREE, Screen.TABLE, id);
      views.rest();
    }
  }

  private void examine(Entity thing, Field<?> field) {
    Map<String, Object> values = game.state().values(thing.id());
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
