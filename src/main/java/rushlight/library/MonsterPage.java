package rushlight.library;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rushlight.library.read.Reading;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.stats.Naming;
import rushlight.lobby.Seat;
import rushlight.lobby.SeatGuard;
import rushlight.web.Names;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/** One of the referee's own monsters: its card, its text, and deleting it. */
record MonsterPage(Library library, PasteLimits limits, Pages pages) implements Routes {
  private static final String AT = Library.AT + "/own/{monster}";
  private static final int LONGEST_NAME = 80;

  @Override
  public void addTo(RoutesConfig routes) {
    routes.get(AT, this::card);
    routes.get(AT + "/text", this::text);
    routes.post(AT, this::save);
    routes.post(AT + "/delete", this::delete);
    routes.post(AT + "/restore", this::restore);
  }

  private void card(Context ctx) {
    Seat seat = SeatGuard.referee(ctx);
    var card = new Catalogue.Card(id(ctx), true, library.trial(seat).of(own(ctx).monster()));
    pages.show(ctx, "library/card", Map.of("at", seat.path(), "cards", card));
  }

  private void text(Context ctx) {
    OwnMonster own = own(ctx);
    edit(ctx, own, read(ctx, own.original()), "");
  }

  /** Text that raises new doubts is saved, and stays open with them. */
  private void save(Context ctx) {
    OwnMonster before = own(ctx);
    String name = Names.tidy(Pages.field(ctx, "name"), LONGEST_NAME);
    String text = Pages.field(ctx, "text");
    Reading reading = read(ctx, text);
    StatBlock block = pick(reading, List.of(name, before.monster().name())).named(name).from(text);
    String chosen = Pages.field(ctx, "acOrder");
    OwnMonster after = OwnMonster.of(block, AcQuestion.answer(chosen, List.of(block)));
    menagerie(ctx).replace(id(ctx), after);
    boolean unasked = block.needsAcOrder() && chosen.isEmpty();
    if (unasked || !(text.equals(before.original()) || doubts(reading).isEmpty())) {
      edit(ctx, after, reading, "Saved. Check what follows.");
    } else {
      card(ctx);
    }
  }

  private void delete(Context ctx) {
    String name = own(ctx).monster().name();
    menagerie(ctx).setDiscarded(id(ctx), true);
    pages.show(ctx, "library/deleted", Map.of("to", address(ctx), "name", name));
  }

  private void restore(Context ctx) {
    menagerie(ctx).setDiscarded(id(ctx), false);
    card(ctx);
  }

  private void edit(Context ctx, OwnMonster own, Reading reading, String saved) {
    var model = new HashMap<String, Object>();
    model.putAll(
        Map.of(
            "to",
            address(ctx),
            "own",
            own,
            "acOrder",
            own.acOrder(),
            "doubts",
            doubts(reading),
            "saved",
            saved));
    AcQuestion.about(reading.monsters(), library.trial(SeatGuard.referee(ctx)))
        .ifPresent(it -> model.put("ac", it));
    pages.show(ctx, "library/edit", model);
  }

  /** A block may hold several kinds side by side. */
  private static StatBlock pick(Reading reading, List<String> names) {
    List<StatBlock> all = reading.monsters();
    if (all.isEmpty()) {
      throw new Problem(
          400,
          "No monster was found in that text, so nothing was saved. {}",
          doubts(reading).stream().findFirst().orElse(""));
    }
    return names.stream()
        .flatMap(
            name -> all.stream().filter(it -> all.size() == 1 || it.name().equalsIgnoreCase(name)))
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    400,
                    "That text holds {} monsters. Leave one, or name this as one of them is named.",
                    all.size()));
  }

  private static List<String> doubts(Reading reading) {
    return Stream.concat(
            reading.unread().stream().map(it -> "Line " + it.line() + ": " + it.reason()),
            reading.monsters().stream().flatMap(it -> it.warnings().stream()))
        .filter(doubt -> !doubt.equals(Naming.MISSING))
        .distinct()
        .limit(PastePreview.MOST_LISTED)
        .toList();
  }

  private Reading read(Context ctx, String text) {
    return limits.read(ctx, menagerie(ctx), text);
  }

  private OwnMonster own(Context ctx) {
    return menagerie(ctx).find(id(ctx)).orElseThrow(MonsterStore::gone);
  }

  private MonsterStore menagerie(Context ctx) {
    return library.menagerie(SeatGuard.referee(ctx));
  }

  private static String address(Context ctx) {
    return SeatGuard.referee(ctx).path() + "/bestiary/own/" + id(ctx);
  }

  private static String id(Context ctx) {
    return ctx.pathParam("monster");
  }
}
