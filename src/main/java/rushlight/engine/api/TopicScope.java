package rushlight.engine.api;

import org.jspecify.annotations.Nullable;

/** Finds the rulebook topic that a part's log lines cite: its own first, or else its parent's. */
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
