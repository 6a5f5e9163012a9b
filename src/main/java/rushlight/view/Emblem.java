package rushlight.view;

import java.util.Locale;

/** A character's arms: one of 8 tinctures, one of 6 divisions of the shield, and an initial. */
public record Emblem(int tincture, int division, String initial) {
  private static final int TINCTURES = 8;
  private static final int DIVISIONS = 6;

  static Emblem of(String id, String name) {
    int arms = Math.floorMod(id.hashCode(), TINCTURES * DIVISIONS);
    String initial = name.isEmpty() ? "?" : Character.toString(name.codePointAt(0));
    return new Emblem(arms % TINCTURES, arms / TINCTURES, initial.toUpperCase(Locale.ROOT));
  }
}
