package rushlight.lobby;

import java.util.List;

/** What a seat may see and do. */
public enum Role {
  /** The campaign is theirs. Every table has exactly one. */
  REFEREE("Referee"),
  /** Sees and plays as the referee does, but has no say over referees' seats. */
  CO_REFEREE("Co-referee"),
  PLAYER("Player"),
  /** Sees what all players see, and changes nothing. */
  SPECTATOR("Spectator");

  private final String label;

  Role(String label) {
    this.label = label;
  }

  public String label() {
    return label;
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
