package rushlight.library.read.found;

/** The numbers of Into the Odd and Cairn. A score that was left out is 10, and CHA is WIL. */
public record OddStats(int hp, int armour, int str, int dex, int wil, boolean detachment)
    implements Stats {
  public static final int USUAL_SCORE = 10;
}
