package rushlight.modules.wounds;

import java.util.List;
import rushlight.modules.odd.Scores;
import rushlight.text.Message;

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
  Message growth(Scores scores) {
    Message most =
        switch (grows) {
          case HP -> Message.of("maximum HP");
          case AGILITY -> Message.of("maximum {}", scores.agility().now().label());
          case MIND -> Message.of("maximum {}", scores.mind().now().label());
          case ANY_SCORE -> Message.of("the maximum of a random score");
        };
    Message save = scores.mind().called().against(scores.mind().now().label());
    return growthPattern().with(List.of(most, dice, save));
  }

  /** Its arguments are the maximum, the dice and the save. */
  private Message growthPattern() {
    return switch (when) {
      case AT_ONCE ->
          switch (mode) {
            case IF_HIGHER -> Message.of("At once, {0} becomes {1} if that is higher.");
            case ADD -> Message.of("At once, {0} rises by {1}.");
            case REPLACE -> Message.of("At once, {0} becomes {1}.");
          };
      case ON_A_SAVE ->
          switch (mode) {
            case IF_HIGHER -> Message.of("If you pass a {2}, {0} becomes {1} if that is higher.");
            case ADD -> Message.of("If you pass a {2}, {0} rises by {1}.");
            case REPLACE -> Message.of("If you pass a {2}, {0} becomes {1}.");
          };
      case ONCE_HEALED ->
          switch (mode) {
            case IF_HIGHER -> Message.of("Once over it, {0} becomes {1} if that is higher.");
            case ADD -> Message.of("Once over it, {0} rises by {1}.");
            case REPLACE -> Message.of("Once over it, {0} becomes {1}.");
          };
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
