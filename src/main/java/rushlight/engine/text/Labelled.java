package rushlight.engine.text;

import java.lang.annotation.ElementType;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.lang.annotation.Target;
import rushlight.text.Message;

/** An enum whose constants people choose among. */
public interface Labelled {
  /** What people call a constant, where its name as words will not do. */
  @Retention(RetentionPolicy.RUNTIME)
  @Target(ElementType.FIELD)
  @interface As {
    String value();
  }

  String name();

  default Message label() {
    return Labels.of(this);
  }
}
