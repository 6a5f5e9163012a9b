package rushlight.library.read.found;

import java.util.List;
import java.util.stream.Stream;

/**
 * A monster, in the terms that its author used.
 *
 * @param abilities everything said of it that is not a number, a line at a time
 * @param original the text that it was read from
 */
public record StatBlock(
    String name,
    Terms terms,
    List<Blow> attacks,
    List<String> abilities,
    String original,
    List<String> warnings)
    implements Found {

  public StatBlock {
    attacks = List.copyOf(attacks);
    abilities = abilities.stream().filter(line -> !line.isBlank()).toList();
    warnings = warnings.stream().distinct().toList();
  }

  /** Whether the referee must say which way its AC runs before it can be played. */
  public boolean needsAcOrder() {
    return terms instanceof BxTerms bx && bx.ac().filter(ac -> ac.order().isEmpty()).isPresent();
  }

  public StatBlock named(String newName) {
    return new StatBlock(newName, terms, attacks, abilities, original, warnings);
  }

  public StatBlock noting(List<String> more) {
    return new StatBlock(name, terms, attacks, both(abilities, more), original, warnings);
  }

  public StatBlock warning(String doubt) {
    return warning(List.of(doubt));
  }

  public StatBlock warning(List<String> doubts) {
    return new StatBlock(name, terms, attacks, abilities, original, both(warnings, doubts));
  }

  public StatBlock from(String text) {
    return new StatBlock(name, terms, attacks, abilities, text, warnings);
  }

  /** With more of the text around it kept. */
  public StatBlock between(List<String> before, List<String> after) {
    return from(String.join("\n", both(both(before, List.of(original)), after)));
  }

  private static List<String> both(List<String> first, List<String> second) {
    return Stream.concat(first.stream(), second.stream()).toList();
  }
}
