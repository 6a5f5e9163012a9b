package rushlight.engine.api;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.state.Lists;

/**
 * A question that is put before a move goes ahead. An answer counts only for the words that its
 * sender read: if the sums or the warnings have changed since, the question is put again.
 */
public record Confirmation(String question, List<String> details, List<Option> answers) {
  private static final String CHANGED = "This has changed since you were asked.";

  /** With one answer, which is to go ahead. */
  public static Confirmation of(String question, List<String> details, String answer) {
    return new Confirmation(question, details, List.of(new Option("yes", answer)));
  }

  /**
   * The value of the answer that was given.
   *
   * @throws ConfirmationNeeded if this question has not been answered as it now reads
   */
  public String require(Inputs inputs) {
    String sent = inputs.get(ConfirmationNeeded.SURE);
    // Commands in logs of format 1 hold the bare value, and an undo may play them again.
    return answers.stream()
        .filter(answer -> sent.equals(withChecksum(answer)) || sent.equals(answer.value()))
        .map(Option::value)
        .findFirst()
        .orElseThrow(() -> doubt(!sent.isEmpty()));
  }

  private ConfirmationNeeded doubt(boolean again) {
    return new ConfirmationNeeded(
        question,
        again ? Stream.concat(Stream.of(CHANGED), details.stream()).toList() : details,
        Lists.each(answers, answer -> new Option(withChecksum(answer), answer.label())));
  }

  private String withChecksum(Option answer) {
    return answer.value()
        + "-"
        + Integer.toHexString(List.of(question, details, answer.label()).hashCode());
  }
}
