package rushlight.rules;

import java.util.Locale;

/** An enum whose constants people choose among. */
public interface Labelled {
  String name();

  /** The constant's name as words, unless it says better. */
  default String label() {
    return name().charAt(0) + name().substring(1).toLowerCase(Locale.ROOT).replace('_', ' ');
  }
}
