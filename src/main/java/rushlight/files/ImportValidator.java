package rushlight.files;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Rules;
import rushlight.engine.run.Game;
import rushlight.engine.run.Log;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.state.Type;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Party;
import rushlight.text.Message;
import rushlight.view.PageContext;
import rushlight.view.Screen;
import rushlight.view.Views;

/** Draws imported things as the seats would see them, and refuses any that is not fit to play. */
final class ImportValidator {
  private static final Viewer REFEREE = new Viewer("trial", "Referee", true);

  /** Enough to try a player's page. Every sheet is drawn for the referee, whoever runs it. */
  private static final int MOST_SEATS = 8;

  /** Each sheet lists the other creatures, so drawing all of them together takes quadratic time. */
  private static final int DRAWN_TOGETHER = 50;

  private final Rules rules;
  private final State state;
  private final Set<String> imported;
  private final List<Viewer> seats;

  ImportValidator(Rules rules, State state, Set<String> imported, List<Viewer> players) {
    attempt(Message.of("The mix of house rules"), () -> rules.in(state));
    this.rules = rules;
    this.state = state;
    this.imported = imported;
    this.seats = Lists.plus(players.stream().limit(MOST_SEATS).toList(), REFEREE);
  }

  void run() {
    List<List<String>> trees = trees();
    int first = 0;
    do {
      int end = Math.min(trees.size(), first + DRAWN_TOGETHER);
      validate(trees.subList(first, end).stream().flatMap(List::stream).toList());
      first = end;
    } while (first < trees.size());
  }

  /** The ids of the things, grouped under their outermost holder, such as a character. */
  private List<List<String>> trees() {
    return List.copyOf(
        ExportedThing.inOrder(state, state.things().keySet())
            .filter(id -> !ExportedThing.SINGLETONS.contains(id))
            .collect(
                Collectors.groupingBy(this::outermost, LinkedHashMap::new, Collectors.toList()))
            .values());
  }

  private String outermost(String id) {
    return state.values(id).get(Entity.HOLDER.key()) instanceof String holder
            && !holder.isEmpty()
            && !ExportedThing.SINGLETONS.contains(holder)
        ? outermost(holder)
        : id;
  }

  private void validate(List<String> batch) {
    List<String> ids =
        Stream.concat(batch.stream(), ExportedThing.SINGLETONS.stream())
            .filter(imported::contains)
            .toList();
    if (ids.isEmpty()) {
      return;
    }
    Game game = new Game(rules, stateWithOnly(batch), Log.EMPTY);
    Scene examined = game.scene().examinedBy(this::examine);
    for (String id : ids) {
      attempt(
          ExportedThing.of(id, state.values(id)).asMessage(),
          () -> examined.find(id).ifPresent(ImportValidator::readAll));
    }
    attempt(Message.of("The table"), () -> drawPages(game, ids));
  }

  /** The marching order refers to characters too, so it is filtered likewise. */
  private State stateWithOnly(List<String> batch) {
    String party = Party.KIND.name();
    String key = Party.MARCHING_ORDER.storedKey();
    State few = state.listing(batch);
    return state.values(party).get(key) instanceof List<?> order
        ? few.with(party, key, order.stream().filter(Set.copyOf(batch)::contains).toList())
        : few;
  }

  private static void readAll(Entity thing) {
    Stream.of(Entity.NAME, Entity.SEAT, Entity.SECRET).forEach(thing::get);
    thing.scene().rules().describe(thing).fields().forEach(thing::get);
    thing.scene().rules().movesOn(thing).forEach(move -> move.formsFor(thing, REFEREE));
  }

  private void drawPages(Game game, List<String> ids) {
    PageContext context = new PageContext("", "", seats, Set.of());
    Views views = new Views(game, context);
    for (Viewer seat : seats) {
      Stream.of(Screen.values())
          .filter(screen -> screen.isFor(seat))
          .forEach(screen -> views.page(seat, screen, Party.KIND.name()));
    }
    for (String id : ids) {
      views.page(REFEREE, Screen.TABLE, id);
      views.release();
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
      throw new Refusal("{} cannot be “{}”.", field.label(), JsonFile.clipped(value.toString()));
    }
    if ((type instanceof Type.Whole && !field.isTally()) || type instanceof Type.Notated) {
      type.parse(value.toString(), field.label());
    }
  }

  private static void attempt(Message what, Runnable drawing) {
    try {
      drawing.run();
    } catch (Refusal refusal) {
      throw new Refusal("{}: {}", what, refusal.why());
    } catch (RuntimeException | StackOverflowError failure) {
      throw new Refusal("{} has values that make no sense together in this game.", what);
    }
  }
}
