package rushlight.dice;

import java.util.List;

/** What names such as STR stand for in a roll. A name that is not known is refused. */
public interface NamedValues {
  /** For dice that are rolled with no character sheet at hand. */
  NamedValues NONE =
      new NamedValues() {
        @Override
        public List<String> names() {
          return List.of();
        }

        @Override
        public LabelledDice added(String name) {
          throw new BadNotation("Type a number in place of “{}”.", name);
        }

        @Override
        public LabelledDice rolledAgainst(String name) {
          return added(name);
        }
      };

  /** Every spelling that is known, in any letter case. */
  List<String> names();

  /** What the name adds to a roll, as in {@code d20+STR}. */
  LabelledDice added(String name);

  /** What the name is as a target, as in {@code d20<=STR}. */
  LabelledDice rolledAgainst(String name);
}
