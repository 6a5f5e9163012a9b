package rushlight.view.cache;

/** Who else would get the value that was built for one player, from the widest to the narrowest. */
public enum Audience {
  /** Nothing was withheld in building it, so the referee can use it too. */
  EVERYONE,
  PLAYERS,
  ONE_SEAT;

  Audience narrowedTo(Audience other) {
    return compareTo(other) < 0 ? other : this;
  }
}
