package rushlight.view.cache;

import java.util.ArrayList;
import java.util.List;

/** What is read, and which other cached values are used, while one value is being built. */
final class Dependencies {
  final ReadSet reads = new ReadSet();
  final List<CachedValue> used = new ArrayList<>();
  Audience audience = Audience.EVERYONE;

  void use(CachedValue other) {
    if (used.isEmpty() || !used.get(used.size() - 1).equals(other)) {
      used.add(other);
    }
    narrowTo(other.audience());
  }

  void narrowTo(Audience narrower) {
    audience = audience.narrowedTo(narrower);
  }
}
