package rushlight.game;

import rushlight.rules.Field;
import rushlight.rules.Inputs;

/** A move, the id of what it is played on, and its inputs. Every change to a game is one. */
public record Command(String move, String subject, Inputs inputs) {
  /** Changes one field of the subject by hand. */
  public static final String EDIT = "edit";

  /** The subject of these three is an entry of the log. */
  public static final String UNDO = "undo";

  public static final String REDO = "redo";
  public static final String REROLL = "reroll";

  /** For an edit: the key of the field. */
  public static final Field<String> FIELD = Field.line("field", "Field");

  /** For a re-roll: the id of the die. */
  public static final Field<String> DIE = Field.line("die", "Die");

  Command with(Inputs others) {
    return new Command(move, subject, others);
  }
}
