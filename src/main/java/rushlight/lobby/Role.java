package rushlight.lobby;

import java.util.List;
import rushlight.text.Message;

/** What a seat may see and do. */
public enum Role {
  /** The campaign is theirs. Every table has exactly one. */
  REFEREE,
  /** Sees and plays as the referee does, but has no say over referees' seats. */
  CO_REFEREE,
  PLAYER,
  /** Sees what all players see, and changes nothing. */
  SPECTATOR;

  public Message label() {
    return switch (this) {
      case REFEREE -> Message.of("Referee");
      case CO_REFEREE -> Message.of("Co-referee");
      case PLAYER -> Message.of("Player");
      case SPECTATOR -> Message.of("Spectator");
    };
  }

  /** The roles that this one may give, and whose seats it may rename, remove or hand on. */
  public List<Role> governs() {
    return switch (this) {
      case REFEREE -> List.of(PLAYER, CO_REFEREE, SPECTATOR);
      case CO_REFEREE -> List.of(PLAYER, SPECTATOR);
      case PLAYER, SPECTATOR -> List.of();
    };
  }
}
