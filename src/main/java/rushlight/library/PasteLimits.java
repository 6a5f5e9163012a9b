package rushlight.library;

import io.javalin.http.Context;
import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import rushlight.engine.api.Refusal;
import rushlight.library.read.Paste;
import rushlight.library.read.Reading;
import rushlight.library.read.text.Limit;
import rushlight.limits.ConcurrencyLimit;
import rushlight.limits.RateFactor;
import rushlight.limits.RateLimit;
import rushlight.web.Problem;

/** Reading is the costliest thing that a referee can ask for, so it is rationed by length. */
final class PasteLimits {
  private static final int CHARACTERS_A_MINUTE = 3_000_000;
  private static final int LEAST_CHARGE = 10_000;
  private static final int LONG = 50_000;
  private static final ConcurrencyLimit KEEPING =
      new ConcurrencyLimit(1, "Your last monsters are still being kept.");

  private final RateLimit characters;
  private final ConcurrencyLimit longPastes;

  PasteLimits(RateFactor allowance, InstantSource clock) {
    characters =
        allowance.rate(
            CHARACTERS_A_MINUTE,
            Duration.ofMinutes(1),
            "That is a lot of pasting in one minute.",
            clock);
    longPastes = allowance.crowd(2, "The server is reading other long pastes.");
  }

  /** One paste or import at a time for each menagerie, since each is stored in many writes. */
  static int keep(MonsterStore menagerie, List<OwnMonster> monsters) {
    return KEEPING.during(menagerie.owner(), () -> menagerie.keep(monsters));
  }

  /** The allowance is the menagerie's, so that more campaigns do not earn more of it. */
  Reading read(Context ctx, MonsterStore menagerie, String text) {
    try {
      Limit.SIZE.check(text.length());
      characters.take(menagerie.owner(), Math.max(LEAST_CHARGE, text.length()));
      if (text.length() > LONG) {
        longPastes.admit(ctx, "");
      }
      return new Reading(Paste.read(text));
    } catch (Refusal refusal) {
      throw new Problem(400, refusal.why());
    }
  }
}
