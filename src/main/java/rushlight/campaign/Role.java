package rushlight.campaign;

/** What a seat may see and do. */
public enum Role {
  REFEREE,
  PLAYER
}
