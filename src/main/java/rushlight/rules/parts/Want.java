package rushlight.rules.parts;

import java.util.Locale;
import rushlight.rules.Field;
import rushlight.rules.Labelled;

/** What a character is going without. Each game says what that does to them. */
public enum Want implements Labelled {
  NOTHING,
  HUNGER,
  THIRST,
  FATIGUE,
  HEAT,
  COLD;

  public static final Field<Want> FIELD = Field.choice("want", "Deprived by", NOTHING);

  public String reason() {
    return label().toLowerCase(Locale.ROOT);
  }
}
