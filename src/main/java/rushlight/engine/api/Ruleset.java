package rushlight.engine.api;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import rushlight.text.Message;

/**
 * A game that a campaign can be played under.
 *
 * @param blurb one line for a referee who is choosing
 * @param credit whose game it is, and what it was built on
 * @param parts makes the list when the game is first played, since that reads its data files
 */
public record Ruleset(
    String id, String name, Message blurb, Message credit, Supplier<List<Part>> parts) {
  public Ruleset(
      String id,
      String name,
      @CompileTimeConstant String blurb,
      @CompileTimeConstant String credit,
      Supplier<List<Part>> parts) {
    this(id, name, Message.of(blurb), Message.of(credit), parts);
  }

  public static Optional<Ruleset> among(List<Ruleset> rulesets, String id) {
    return rulesets.stream().filter(it -> it.id.equals(id)).findFirst();
  }
}
