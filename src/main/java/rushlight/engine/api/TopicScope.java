package rushlight.engine.api;

import org.jspecify.annotations.Nullable;

/** One part, which is explained by its own first topic or else by the part that brought it. */
final class TopicScope {
  private final @Nullable TopicScope outer;
  private String title = "";

  TopicScope(@Nullable TopicScope outer) {
    this.outer = outer;
  }

  void explainedBy(String topic) {
    title = title.isEmpty() ? topic : title;
  }

  String topic() {
    return title.isEmpty() && outer != null ? outer.topic() : title;
  }
}
