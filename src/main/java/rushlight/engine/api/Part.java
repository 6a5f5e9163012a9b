package rushlight.engine.api;

/** One rule, or a few that belong together. A game is a list of parts. */
@FunctionalInterface
public interface Part {
  /** Adds this part's moves, answers, reactions and pieces of the sheet. */
  void join(Rules.Builder rules);

  /** This part, in a game whose author left it to the game that they built on. */
  default Part borrowed() {
    return rules -> rules.remark(this, Rule.Source.AUTHOR, Rule.Source.BORROWED);
  }

  /** This part, in a game whose author left a gap that we have filled with it. */
  default Part ruled() {
    return rules -> rules.remark(this, Rule.Source.BORROWED, Rule.Source.RULING);
  }

  /** This part, in the game that the others borrowed it from. */
  default Part original() {
    return rules -> rules.remark(this, Rule.Source.BORROWED, Rule.Source.AUTHOR);
  }
}
