package rushlight.account;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Names a browser well enough for its owner to pick it out of a list. */
final class Devices {
  // Browsers claim to be their ancestors too, so the most particular comes first.
  private static final List<Map.Entry<String, String>> BROWSERS =
      List.of(
          Map.entry("Edg", "Edge"),
          Map.entry("Firefox", "Firefox"),
          Map.entry("FxiOS", "Firefox"),
          Map.entry("Chrome", "Chrome"),
          Map.entry("CriOS", "Chrome"),
          Map.entry("Safari", "Safari"));
  private static final List<Map.Entry<String, String>> SYSTEMS =
      List.of(
          Map.entry("iPhone", "an iPhone"),
          Map.entry("iPad", "an iPad"),
          Map.entry("Android", "Android"),
          Map.entry("Windows", "Windows"),
          Map.entry("Macintosh", "a Mac"),
          Map.entry("CrOS", "a Chromebook"),
          Map.entry("Linux", "Linux"));

  private Devices() {}

  static String name(@Nullable String userAgent) {
    String agent = String.valueOf(userAgent);
    return first(BROWSERS, agent).orElse("A browser")
        + first(SYSTEMS, agent).map(" on "::concat).orElse("");
  }

  private static Optional<String> first(List<Map.Entry<String, String>> names, String agent) {
    return names.stream()
        .filter(it -> agent.contains(it.getKey()))
        .map(Map.Entry::getValue)
        .findFirst();
  }
}
