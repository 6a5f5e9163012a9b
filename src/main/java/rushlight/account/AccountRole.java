package rushlight.account;

import rushlight.text.Message;

/** What an account may do on this server. Each may do all that the one before it may. */
public enum AccountRole {
  /** Keeps seats at other people's tables. */
  PLAYER,
  /** Starts campaigns. */
  REFEREE,
  ADMIN;

  public Message label() {
    return switch (this) {
      case PLAYER -> Message.of("Player");
      case REFEREE -> Message.of("Referee");
      case ADMIN -> Message.of("Admin");
    };
  }
}
