package rushlight.engine.api;

import java.util.ArrayList;
import java.util.List;
import rushlight.engine.state.Lists;
import rushlight.engine.text.Words;

/** The answer to a question, with the reasons that parts gave for changing it. */
public record Answer<T>(T value, List<String> reasons) {
  public Answer<T> becomes(T other) {
    return new Answer<>(other, reasons);
  }

  public Answer<T> becomes(T other, String because) {
    return new Answer<>(other, Lists.plus(reasons, because));
  }

  public Answer<T> when(boolean applies, T other, String because) {
    return applies ? becomes(other, because) : this;
  }

  public String why() {
    return String.join(", ", reasons);
  }

  /** A number raised or lowered, with a reason such as "shield +1". */
  public static Answer<Integer> plus(Answer<Integer> soFar, int amount, String source) {
    return soFar.when(amount != 0, soFar.value + amount, source + " " + Words.signed(amount));
  }

  /** A list made longer. */
  public static <T> Answer<List<T>> and(Answer<List<T>> soFar, List<? extends T> more) {
    if (more.isEmpty()) {
      return soFar;
    }
    List<T> both = new ArrayList<>(soFar.value);
    both.addAll(more);
    return soFar.becomes(List.copyOf(both));
  }
}
