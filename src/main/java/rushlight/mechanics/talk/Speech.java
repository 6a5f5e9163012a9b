package rushlight.mechanics.talk;

import java.util.Comparator;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.engine.api.Option;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Step;

/**
 * A message and who may hear it. People bring commands such as "/w" and "/gmroll" from other
 * programs, and what they type after one must not be said aloud.
 *
 * @param to the seat that the referee whispers to, or empty
 */
record Speech(String text, boolean secret, String to) {
  private static final Pattern SECRET_ROLL =
      Pattern.compile("(?is)[/!](?:gm?r|[bs]r|(?:gm|blind|self|secret)roll)\\s+(.+)");
  private static final Pattern ASIDE = Pattern.compile("(?is)/(?:gm|ref|secret)\\s+(.+)");
  private static final Pattern WHISPER =
      Pattern.compile("(?is)/(?:w|whisper|tell|msg|[dp]m)\\s+(.+)");
  private static final Pattern REFEREE = Pattern.compile("(?i)^(?:[gd]m|ref|referee)[:,]?\\s+");

  /** With any command at its start obeyed. */
  Speech obeyed(Step step) {
    Matcher roll = SECRET_ROLL.matcher(text);
    if (roll.matches()) {
      return new Speech("/roll " + roll.group(1), true, to);
    }
    Matcher aside = ASIDE.matcher(text);
    if (aside.matches()) {
      return new Speech(aside.group(1), true, to);
    }
    Matcher whisper = WHISPER.matcher(text);
    return whisper.matches() ? whispered(step, whisper.group(1)) : this;
  }

  private Speech whispered(Step step, String rest) {
    Optional<Speech> toAPlayer =
        step.scene().seats().stream()
            .flatMap(seat -> addressed(seat, rest).stream())
            .min(Comparator.comparingInt(it -> it.text.length()));
    Matcher referee = REFEREE.matcher(rest);
    if (step.by().referee()) {
      Refusal.unless(
          toAPlayer.isPresent() || referee.find() || !to.isEmpty(),
          "Nothing was said. Put a player's name after /w.");
    } else {
      Refusal.unless(
          toAPlayer.isEmpty(), "Nothing was said. A player can whisper only to the referee.");
    }
    return toAPlayer.orElseGet(() -> new Speech(referee.replaceFirst(""), true, to));
  }

  private static Optional<Speech> addressed(Option seat, String rest) {
    String name = Pattern.quote(seat.label().toString());
    Matcher named = Pattern.compile("(?isu)[\"“@]?" + name + "[\"”]?[:,]?\\s+(.+)").matcher(rest);
    return named.matches()
        ? Optional.of(new Speech(named.group(1), true, seat.value()))
        : Optional.empty();
  }
}
