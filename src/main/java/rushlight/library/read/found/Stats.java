package rushlight.library.read.found;

/** A monster's numbers, in one of the two families of games. */
public sealed interface Stats permits OddStats, BxStats {}
