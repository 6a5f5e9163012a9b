package rushlight.view;

import static java.util.stream.Collectors.joining;

import java.util.List;
import java.util.stream.Stream;

/** Every seat, and whether it has the page open. */
public record PresenceView(List<Person> people) {
  public record Person(String name, boolean referee, boolean online) {
    /** The first letters of up to two words. */
    public String initials() {
      return Stream.of(name.split(" ", 3))
          .limit(2)
          .filter(word -> !word.isEmpty())
          .map(word -> Character.toString(word.codePointAt(0)))
          .collect(joining());
    }
  }
}
