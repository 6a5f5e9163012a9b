package rushlight.dice;

/** One thing in the written-out form of a roll. */
public sealed interface Mark permits Die, Mark.Sign {
  /** An operator, a bracket or a plain number. */
  record Sign(String text) implements Mark {}
}
