package rushlight.live;

import static java.util.Objects.requireNonNull;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.time.Duration;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Command;
import rushlight.engine.run.Game;
import rushlight.engine.state.Type;
import rushlight.engine.things.Creature;
import rushlight.lobby.Seat;
import rushlight.lobby.SeatGuard;
import rushlight.view.NoticeView;
import rushlight.view.Notices;
import rushlight.view.Screen;
import rushlight.web.Pages;
import rushlight.web.Problem;
import rushlight.web.Routes;

/**
 * The campaign page, its earlier log, and the one address that every command is posted to.
 *
 * @param completer attaches to a command whatever it needs from outside the game
 */
public record CampaignPage(LiveCampaigns campaigns, BiFunction<Seat, Command, Command> completer)
    implements Routes {
  private static final Pattern KEY = Pattern.compile("[\\w.-]{1,64}");
  private static final Pattern AGE = Pattern.compile("-?\\d{1,12}");
  private static final int MOST_INPUTS = 100;
  private static final Duration OLDEST_COMMAND = Duration.ofMinutes(5);

  @Override
  public void addTo(RoutesConfig routes) {
    for (Screen screen : Screen.values()) {
      routes.get(address(screen), ctx -> page(ctx, screen));
    }
    routes.get("/c/{campaign}/log", this::earlier);
    routes.post("/c/{campaign}/do/{move}/{subject}", this::command);
  }

  static String address(Screen screen) {
    return "/c/{campaign}" + screen.path();
  }

  /** The asker's seat, if this screen is for it. */
  static Seat seatAt(Context ctx, Screen screen) {
    Seat seat = SeatGuard.seat(ctx);
    return screen.isFor(seat.viewer()) ? seat : SeatGuard.referee(ctx);
  }

  /** The command that a request's address and fields make up. */
  public static Command sent(Context ctx) {
    return new Command(ctx.pathParam("move"), ctx.pathParam("subject"), inputs(ctx));
  }

  private void page(Context ctx, Screen screen) {
    Seat seat = seatAt(ctx, screen);
    String csrf = requireNonNull(ctx.attribute(Pages.CSRF));
    campaigns
        .of(seat)
        .openPages()
        .page(seat, screen, Pages.query(ctx, "open"), csrf)
        .send(ctx.contentType(Pages.HTML));
  }

  private void earlier(Context ctx) {
    Seat seat = SeatGuard.seat(ctx);
    ctx.contentType(Pages.HTML)
        .result(campaigns.html(seat, campaigns.of(seat).earlier(seat, Pages.query(ctx, "before"))));
  }

  private void command(Context ctx) {
    Seat seat = SeatGuard.seat(ctx);
    LiveCampaign live = campaigns.of(seat);
    Command command = sent(ctx);
    try {
      live.play(seat, () -> completer.apply(seat, checkAge(ctx, command)), key(ctx));
      ctx.status(HttpStatus.NO_CONTENT);
      // A player's own sheets are always on their page.
      if (seat.viewer().referee()) {
        characterBegun(live.game(), key(ctx))
            .ifPresent(who -> ctx.header("X-Open-Sheet", who.id()));
      }
    } catch (Refusal refusal) {
      notice(ctx, seat, Notices.refusal(refusal, seat.viewer()));
    } catch (ConfirmationNeeded question) {
      notice(ctx, seat, Notices.question(question, command, seat.viewer()));
    }
  }

  /** The character that a command created and left to be finished on their sheet, if any. */
  private static Optional<Creature> characterBegun(Game game, String key) {
    return game.log().entries().stream()
        .filter(entry -> entry.key().equals(key))
        .flatMap(entry -> entry.effect().created().stream())
        .flatMap(id -> game.scene().find(Creature.KIND, id).stream())
        .filter(who -> who.is(Creature.UNFINISHED))
        .findFirst();
  }

  /** Refuses a command that waited out a long disconnection, since the game will have moved on. */
  private static Command checkAge(Context ctx, Command command) {
    String seconds = Objects.requireNonNullElse(ctx.header("X-Command-Age"), "0");
    if (!AGE.matcher(seconds).matches()) {
      throw new Problem(400, "An X-Command-Age must be a whole number of seconds.");
    }
    Refusal.unless(
        Long.parseLong(seconds) <= OLDEST_COMMAND.toSeconds(),
        "That waited more than five minutes for the connection, so it was not done.");
    return command;
  }

  private void notice(Context ctx, Seat seat, NoticeView notice) {
    ctx.status(HttpStatus.UNPROCESSABLE_CONTENT)
        .contentType(Pages.HTML)
        .result(campaigns.html(seat, notice.region()));
  }

  /** What was typed, and what the form's address fills in. */
  private static Inputs inputs(Context ctx) {
    Map<String, String> typed = new HashMap<>();
    Stream.of(ctx.formParamMap(), ctx.queryParamMap())
        .flatMap(params -> params.entrySet().stream())
        .forEach(
            it ->
                typed.put(
                    it.getKey(),
                    String.join(Type.BREAK, it.getValue()).replace("\r\n", Type.BREAK)));
    typed.remove(Inputs.ATTACHED.key());
    if (typed.size() > MOST_INPUTS) {
      throw new Problem(400, "A command can have {} inputs at most.", MOST_INPUTS);
    }
    return new Inputs(Map.copyOf(typed));
  }

  private static String key(Context ctx) {
    String key = Objects.requireNonNullElse(ctx.header("X-Command-Key"), "");
    if (!KEY.matcher(key).matches()) {
      throw new Problem(400, "A command needs an X-Command-Key of up to 64 letters and digits.");
    }
    return key;
  }
}
