package rushlight.engine.sheet;

import rushlight.engine.text.Tone;
import rushlight.text.Message;

/** A state in a word or two, shown on the sheet, the card and the fighter's line. */
public record Tag(Message text, Tone tone, Message why, Seen seen) {
  public enum Seen {
    BY_ALL,
    /** By those who may read the creature's sheet. */
    WITH_THE_SHEET,
    BY_REFEREE
  }

  public static Tag of(Message text, Tone tone, Message why) {
    return new Tag(text, tone, why, Seen.WITH_THE_SHEET);
  }

  public Tag seen(Seen by) {
    return new Tag(text, tone, why, by);
  }
}
