package rushlight.library;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Option;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Field;
import rushlight.library.read.Paste;
import rushlight.library.read.PasteContents;
import rushlight.library.read.found.Ac;
import rushlight.library.read.found.StatBlock;
import rushlight.library.read.stats.StatLines;
import rushlight.mechanics.monster.Bestiary;
import rushlight.mechanics.monster.FoeList;
import rushlight.mechanics.monster.Headcount;
import rushlight.text.Message;
import rushlight.view.prep.MonsterPreview;

/**
 * A stat line in a box that takes foes.
 *
 * @param number how many, if that was typed before or after it
 */
record PastedLine(StatBlock block, Optional<String> number) {
  private static final Field<String> AC_ORDER = Field.line("acOrder", "Which way does its AC run?");
  private static final List<Option> USUAL_NUMBERS = Option.named(FoeList.USUAL_NUMBERS);

  /** Empty if it is only a name. */
  static Optional<PastedLine> read(String typed) {
    Optional<StatBlock> whole = monsterIn(typed);
    if (whole.isEmpty()) {
      StatLines.nearMiss(typed)
          .ifPresent(
              why -> {
                throw new Refusal("No foes were added. {}", why);
              });
    }
    return whole.map(
        block -> counted(typed, block).orElse(new PastedLine(block, Optional.empty())));
  }

  /**
   * How many to bring.
   *
   * @throws ConfirmationNeeded until the referee has seen whatever is uncertain about it
   */
  String confirmedNumber(Inputs inputs, MonsterPreview previewer) {
    if (!inputs.get(ConfirmationNeeded.SURE).isEmpty()) {
      return inputs.get(ConfirmationNeeded.SURE);
    }
    if (number.isPresent() && block.warnings().isEmpty() && !block.needsAcOrder()) {
      return number.get();
    }
    List<Message> details = new ArrayList<>(block.warnings());
    details.add(0, previewer.of(Conversion.monster(block, acOrder(inputs))).summary());
    throw new ConfirmationNeeded(
        Message.of(number.isPresent() ? "{}: is this right?" : "{}: how many?", block.name()),
        details,
        AcQuestion.about(List.of(block), previewer).stream()
            .<Field<?>>map(it -> AC_ORDER.among(it.options()).starting(acOrder(inputs).name()))
            .toList(),
        number.map(it -> List.of(new Option(it, Message.of("Add {}", it)))).orElse(USUAL_NUMBERS));
  }

  Ac.Order acOrder(Inputs inputs) {
    return AcQuestion.answer(inputs.get(AC_ORDER), List.of(block));
  }

  /**
   * Splits off a headcount, but only if the numbers read the same without it: not the 4 of "4 HP".
   */
  private static Optional<PastedLine> counted(String typed, StatBlock whole) {
    Headcount foes = Headcount.read(typed, new Bestiary(List.of()));
    return monsterIn(foes.name())
        .filter(rest -> !foes.number().isEmpty() && rest.stats().equals(whole.stats()))
        .map(
            rest ->
                attacks(rest).equals(attacks(whole))
                    ? rest
                    : rest.warning(
                        Message.of(
                            "The ×{} was taken for how many, not for its attacks.", foes.number())))
        .map(rest -> new PastedLine(rest, Optional.of(foes.number())));
  }

  private static List<String> attacks(StatBlock block) {
    return block.attacks().stream().map(it -> it.times() + " " + it.dice()).toList();
  }

  private static Optional<StatBlock> monsterIn(String text) {
    List<StatBlock> found = new PasteContents(Paste.read(text)).monsters();
    Refusal.unless(
        found.size() < 2, "That is several monsters. Use Paste anything, in the Bestiary.");
    return found.stream().findFirst();
  }
}
