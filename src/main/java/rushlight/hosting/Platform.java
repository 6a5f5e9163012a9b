package rushlight.hosting;

import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A host that wipes its disk at each restart and routes every request through its own proxy. */
public enum Platform {
  HEROKU("Heroku or Dokku", "DYNO"),
  RENDER("Render", "RENDER_SERVICE_ID", 1),
  RAILWAY("Railway", "RAILWAY_SERVICE_ID"),
  FLY("Fly.io", "FLY_APP_NAME", 1),
  KOYEB("Koyeb", "KOYEB_APP_NAME"),
  CLOUD_RUN("Cloud Run", "K_SERVICE");

  private final String title;
  private final String variable;

  private final int publicHops;

  Platform(String title, String variable) {
    this(title, variable, 0);
  }

  Platform(String title, String variable, int publicHops) {
    this.publicHops = publicHops;
    this.title = title;
    this.variable = variable;
  }

  /** Knows a host by a variable that it sets. */
  public static Optional<Platform> among(Predicate<String> isSet) {
    return Stream.of(values()).filter(platform -> isSet.test(platform.variable)).findFirst();
  }

  /**
   * How many public addresses of its own it puts after the browser's in X-Forwarded-For. Fly adds
   * the app's address, and Render that of its Cloudflare edge.
   */
  public int publicHops() {
    return publicHops;
  }

  public String title() {
    return title;
  }
}
