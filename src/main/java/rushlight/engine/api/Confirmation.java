package rushlight.engine.api;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import rushlight.engine.state.Lists;
import rushlight.text.Message;

/**
 * A question that is put before a move goes ahead. An answer counts only for the words that its
 * sender read: if the sums or the warnings have changed since, the question is put again.
 */
public record Confirmation(Message question, List<Message> details, List<Option> answers) {
  private static final Message CHANGED = Message.of("This has changed since you were asked.");
  private static final Pattern CHECKSUM = Pattern.compile("-[0-9a-f]{1,8}$");

  /** With one answer, which is to go ahead. */
  public static Confirmation of(Message question, List<Message> details, Message answer) {
    return new Confirmation(question, details, List.of(new Option("yes", answer)));
  }

  /** Strips the answer's checksum, so that a replay accepts it even if the question has changed. */
  public static Inputs unconditional(Inputs inputs) {
    String sent = inputs.get(ConfirmationNeeded.SURE);
    return sent.isEmpty()
        ? inputs
        : inputs.and(ConfirmationNeeded.SURE, CHECKSUM.matcher(sent).replaceFirst(""));
  }

  /**
   * The value of the answer that was given.
   *
   * @throws ConfirmationNeeded if this question has not been answered as it now reads
   */
  public String require(Inputs inputs) {
    String sent = inputs.get(ConfirmationNeeded.SURE);
    return answers.stream()
        .filter(answer -> sent.equals(withChecksum(answer)) || sent.equals(answer.value()))
        .map(Option::value)
        .findFirst()
        .orElseThrow(() -> ask(!sent.isEmpty()));
  }

  private ConfirmationNeeded ask(boolean again) {
    return new ConfirmationNeeded(
        question,
        again ? Stream.concat(Stream.of(CHANGED), details.stream()).toList() : details,
        Lists.each(answers, answer -> new Option(withChecksum(answer), answer.label())));
  }

  /** The checksum is of the English text, so that every server gets the same one. */
  private String withChecksum(Option answer) {
    return answer.value()
        + "-"
        + Integer.toHexString(List.of(question, details, answer.label()).toString().hashCode());
  }
}
