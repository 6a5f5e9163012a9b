package rushlight.rules;

import java.util.List;
import java.util.function.Predicate;

/** A sentence or two of the table's rulebook, in our own words, marked with whose rule it is. */
public record Rule(Source source, String text, Predicate<Scene> inForce) {
  public enum Source implements Labelled {
    /** In the author's own text. */
    AUTHOR,
    /** From the game that the author built on, or from their other pages. */
    BORROWED,
    /** Ours, to fill a gap. */
    RULING
  }

  /** What one part has to say. */
  public record Topic(String title, List<Rule> rules) {}

  public static Rule author(String text) {
    return new Rule(Source.AUTHOR, text, scene -> true);
  }

  public static Rule borrowed(String text) {
    return new Rule(Source.BORROWED, text, scene -> true);
  }

  public static Rule ruling(String text) {
    return new Rule(Source.RULING, text, scene -> true);
  }

  Rule asBorrowed() {
    return source == Source.AUTHOR ? new Rule(Source.BORROWED, text, inForce) : this;
  }

  /** In force only while a switch is set this way. */
  public <T> Rule when(Field<T> option, T value) {
    return when(scene -> scene.option(option).equals(value));
  }

  public Rule when(Predicate<Scene> applies) {
    return new Rule(source, text, inForce.and(applies));
  }
}
