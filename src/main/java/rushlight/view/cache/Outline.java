package rushlight.view.cache;

import java.util.Arrays;
import java.util.List;

/**
 * A region's ids and fingerprints: enough to tell what differs in its next version.
 *
 * @param own the fingerprint of its own HTML
 * @param whole the same, with its parts
 */
public record Outline(String id, String template, long own, long whole, List<Outline> parts) {
  public static Outline of(String id, String template, Object model, List<Outline> parts) {
    long own = Fingerprint.of(id, template, model);
    long whole = own;
    for (Outline part : parts) {
      whole = Fingerprint.and(whole, part.whole);
    }
    return new Outline(id, template, own, whole, List.copyOf(parts));
  }

  /** Whether it has the same parts as another, in the same order, whatever is in them. */
  public boolean hasSamePartsAs(Outline other) {
    boolean alike = parts.size() == other.parts.size();
    for (int i = 0; alike && i < parts.size(); i++) {
      alike = parts.get(i).id.equals(other.parts.get(i).id);
    }
    return alike;
  }

  /** An equal outline that shares its unchanged parts with an earlier one, to save memory. */
  Outline reusing(Outline earlier) {
    if (whole == earlier.whole) {
      return earlier;
    }
    if (!id.equals(earlier.id) || !hasSamePartsAs(earlier)) {
      return this;
    }
    Outline[] reused = new Outline[parts.size()];
    Arrays.setAll(reused, i -> parts.get(i).reusing(earlier.parts.get(i)));
    return new Outline(earlier.id, template, own, whole, List.of(reused));
  }
}
