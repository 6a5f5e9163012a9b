package rushlight.account;

/** What an account may do on this server. Each may do all that the one before it may. */
public enum AccountRole {
  /** Keeps seats at other people's tables. */
  PLAYER("Player"),
  /** Starts campaigns. */
  REFEREE("Referee"),
  ADMIN("Admin");

  private final String label;

  AccountRole(String label) {
    this.label = label;
  }

  public String label() {
    return label;
  }
}
