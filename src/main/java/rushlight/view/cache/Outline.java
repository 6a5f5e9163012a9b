package rushlight.view.cache;

import java.util.Arrays;
import java.util.List;

/**
 * All that is kept of a region once it has been shown: enough to tell what has changed in the next.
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
  public boolean isLaidOutLike(Outline other) {
    boolean alike = parts.size() == other.parts.size();
    for (int i = 0; alike && i < parts.size(); i++) {
      alike = parts.get(i).id.equals(other.parts.get(i).id);
    }
    return alike;
  }

  /** An equal outline, made where it can be of an earlier one's pieces, so that few are new. */
  Outline reusing(Outline earlier) {
    if (whole == earlier.whole) {
      return earlier;
    }
    if (!id.equals(earlier.id) || !isLaidOutLike(earlier)) {
      return this;
    }
    Outline[] reused = new Outline[parts.size()];
    Arrays.setAll(reused, i -> parts.get(i).reusing(earlier.parts.get(i)));
    return new Outline(earlier.id, template, own, whole, List.of(reused));
  }
}
