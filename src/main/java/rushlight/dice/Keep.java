package rushlight.dice;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/** Which of several results count: so many of the highest, or of the lowest. */
public record Keep(int count, boolean highest) {
  Roll from(List<Roll> rolls) {
    if (count >= rolls.size()) {
      return Roll.together(rolls);
    }
    List<Integer> kept =
        IntStream.range(0, rolls.size())
            .boxed()
            .sorted(Comparator.comparing(i -> rolls.get(i).total(), bestFirst()))
            .limit(count)
            .toList();
    return Roll.together(
        IntStream.range(0, rolls.size())
            .mapToObj(i -> kept.contains(i) ? rolls.get(i) : rolls.get(i).dropped())
            .toList());
  }

  Comparator<Integer> bestFirst() {
    return highest ? Comparator.reverseOrder() : Comparator.naturalOrder();
  }

  String outOf(int all) {
    return count >= all ? "" : (highest ? "kh" : "kl") + (count == 1 ? "" : count);
  }
}
