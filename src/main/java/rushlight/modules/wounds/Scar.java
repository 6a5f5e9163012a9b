package rushlight.modules.wounds;

import java.util.List;
import rushlight.modules.odd.Scores;

/**
 * A row of the table of scars.
 *
 * @param places where on the body it may be, if that matters
 * @param grows the maximum that it may raise, by rolling {@code dice}
 */
public record Scar(
    String name,
    String text,
    List<String> places,
    Burden burden,
    When when,
    Grows grows,
    String dice,
    Mode mode) {

  /** How it may leave its bearer stronger, for the rulebook. */
  String growth(Scores scores) {
    String moment =
        switch (when) {
          case AT_ONCE -> "At once";
          case ON_A_SAVE ->
              "If you pass a " + scores.mind().now().label().todo() + " " + scores.mind().noun();
          case ONCE_HEALED -> "Once over it";
        };
    String most =
        switch (grows) {
          case HP -> "maximum HP";
          case AGILITY -> "maximum " + scores.agility().now().label().todo();
          case MIND -> "maximum " + scores.mind().now().label().todo();
          case ANY_SCORE -> "the maximum of a random score";
        };
    return switch (mode) {
      case IF_HIGHER -> "%s, %s becomes %s if that is higher.".formatted(moment, most, dice);
      case ADD -> "%s, %s rises by %s.".formatted(moment, most, dice);
      case REPLACE -> "%s, %s becomes %s.".formatted(moment, most, dice);
    };
  }

  /** What it does until it has healed. */
  public enum Burden {
    NONE,
    /** Something for the table to play out. */
    HINDERED,
    /** Deprived until the next night's sleep. */
    SPENT,
    INFECTED,
    /** Down, and deprived. */
    DYING,
    /** The next failed save against critical damage kills. */
    DOOMED
  }

  /** When its growth comes. */
  public enum When {
    AT_ONCE,
    ON_A_SAVE,
    ONCE_HEALED
  }

  public enum Grows {
    HP,
    AGILITY,
    MIND,
    ANY_SCORE
  }

  public enum Mode {
    IF_HIGHER,
    ADD,
    REPLACE;

    int of(int most, int rolled) {
      return switch (this) {
        case IF_HIGHER -> Math.max(most, rolled);
        case ADD -> most + rolled;
        case REPLACE -> rolled;
      };
    }
  }
}
