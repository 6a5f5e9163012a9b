package rushlight.library;

import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.api.Option;
import rushlight.library.read.Reading;
import rushlight.library.read.found.Ac;
import rushlight.library.read.found.BxTerms;
import rushlight.library.read.found.StatBlock;
import rushlight.text.Message;
import rushlight.view.prep.MonsterPreview;
import rushlight.view.prep.MonsterView;

/**
 * Which way do the unmarked armour classes run? Each answer shows its effect in this game.
 *
 * @param example such as "Bog ape, AC 5"
 */
record AcQuestion(int monsters, String example, List<Answer> answers) {
  private static final int MOST_TRIED = 10;

  record Answer(Ac.Order order, String label, String effect) {}

  static Optional<AcQuestion> about(List<StatBlock> blocks, MonsterPreview trial) {
    List<StatBlock> unmarked = blocks.stream().filter(StatBlock::needsAcOrder).toList();
    return unmarked.stream()
        .limit(MOST_TRIED)
        .map(block -> about(block, unmarked.size(), trial))
        .reduce((best, next) -> best.matters() || !next.matters() ? best : next);
  }

  /** What was chosen or, until something is, what is likely. */
  static Ac.Order answer(String chosen, List<StatBlock> blocks) {
    return Stream.of(Ac.Order.values())
        .filter(order -> order.name().equals(chosen))
        .findFirst()
        .or(() -> new Reading(List.copyOf(blocks)).likelyAcOrder())
        .orElse(Ac.Order.DESCENDING);
  }

  List<Option> options() {
    return answers.stream()
        .map(it -> new Option(it.order.name(), Message.of("{}: {}", it.label, it.effect)))
        .toList();
  }

  private boolean matters() {
    return !answers.get(0).effect.equals(answers.get(1).effect);
  }

  private static AcQuestion about(StatBlock block, int monsters, MonsterPreview trial) {
    MonsterView down = trial.of(Conversion.monster(block, Ac.Order.DESCENDING));
    MonsterView up = trial.of(Conversion.monster(block, Ac.Order.ASCENDING));
    int written = ((BxTerms) block.terms()).ac().orElseThrow().written();
    return new AcQuestion(
        monsters,
        block.name() + ", AC " + written,
        List.of(
            new Answer(Ac.Order.DESCENDING, "Lower is better", effect(down, up)),
            new Answer(Ac.Order.ASCENDING, "Higher is better", effect(up, down))));
  }

  private static String effect(MonsterView one, MonsterView other) {
    List<MonsterView.Figure> differ =
        one.figures().stream().filter(it -> !other.figures().contains(it)).toList();
    return differ.isEmpty()
        ? "no difference here"
        : differ.stream()
            .map(it -> it.label() + " " + it.value())
            .collect(Collectors.joining(", "));
  }
}
