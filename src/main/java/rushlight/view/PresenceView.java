package rushlight.view;

import java.util.List;

/** Every seat, and whether it has the page open. */
public record PresenceView(List<Person> people) {
  public record Person(String name, boolean referee, boolean online) {}
}
