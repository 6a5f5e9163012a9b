package rushlight.view;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import rushlight.view.cache.Region;

/**
 * Takes the place of a region that could not be built, so that the rest of the page still works.
 *
 * @param cause is for the server's log, and never for a browser
 */
public record FailureView(String cause) {
  public static final String TEMPLATE = "play/failure";
  private static final int FRAMES_LOGGED = 8;

  static Region guard(String id, Supplier<Region> build) {
    return guardAll(id, () -> List.of(build.get())).get(0);
  }

  static List<Region> guardAll(String id, Supplier<List<Region>> build) {
    try {
      return build.get();
    } catch (RuntimeException | StackOverflowError e) {
      String frames = Arrays.stream(e.getStackTrace()).limit(FRAMES_LOGGED).toList().toString();
      return List.of(Region.of(id, TEMPLATE, new FailureView(e + " at " + frames)));
    }
  }
}
