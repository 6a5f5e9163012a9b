package rushlight.engine.api;

import java.util.List;
import rushlight.engine.state.Entity;

/** One answer to a choice. One with a reason why not is shown, but refused. */
public record Option(String value, String label, String whyNot) {
  public Option(String value, String label) {
    this(value, label, "");
  }

  public static List<Option> of(List<? extends Entity> things) {
    return things.stream().map(thing -> new Option(thing.id(), thing.name())).toList();
  }

  public static List<Option> named(List<String> names) {
    return names.stream().map(name -> new Option(name, name)).toList();
  }

  public Option barred(String why) {
    return new Option(value, label, why);
  }
}
