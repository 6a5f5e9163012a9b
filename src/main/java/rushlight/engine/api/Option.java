package rushlight.engine.api;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.List;
import rushlight.engine.state.Entity;
import rushlight.text.Message;

/** One answer to a choice. If {@code whyNot} is not empty, it is shown but cannot be picked. */
public record Option(String value, Message label, Message whyNot) {
  public Option(String value, Message label) {
    this(value, label, Message.NONE);
  }

  public static List<Option> of(List<? extends Entity> things) {
    return things.stream().map(thing -> new Option(thing.id(), thing.title())).toList();
  }

  /** Each is shown as it is. */
  public static List<Option> named(List<String> names) {
    return names.stream().map(name -> new Option(name, Message.verbatim(name))).toList();
  }

  public Option barred(@CompileTimeConstant String pattern, Object... args) {
    return barred(Message.of(pattern, args));
  }

  public Option barred(Message why) {
    return new Option(value, label, why);
  }
}
