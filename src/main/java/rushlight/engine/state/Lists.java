package rushlight.engine.state;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.Supplier;

/** Changed copies of immutable lists. */
public final class Lists {
  private Lists() {}

  public static <T> List<T> plus(List<T> list, T last) {
    List<T> more = new ArrayList<>(list);
    more.add(last);
    return List.copyOf(more);
  }

  /** The list without the first member that equals {@code one}. */
  public static <T> List<T> minus(List<T> list, T one) {
    List<T> rest = new ArrayList<>(list);
    rest.remove(one);
    return List.copyOf(rest);
  }

  /** Filters without a stream, which is too slow for the lists that every step reads. */
  public static <T> List<T> those(List<T> list, Predicate<? super T> wanted) {
    List<T> those = new ArrayList<>();
    for (T each : list) {
      if (wanted.test(each)) {
        those.add(each);
      }
    }
    return Collections.unmodifiableList(those);
  }

  /** Maps without a stream. The result has no spare capacity, so it is cheap to keep. */
  public static <T, R> List<R> each(List<T> list, Function<? super T, R> change) {
    List<R> changed = new ArrayList<>(list.size());
    for (T each : list) {
      changed.add(change.apply(each));
    }
    return List.copyOf(changed);
  }

  /** A list of one, or of none. */
  public static <T> List<T> when(boolean present, Supplier<T> only) {
    return present ? List.of(only.get()) : List.of();
  }
}
