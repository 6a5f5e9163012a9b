package rushlight.modules.sanity;

import java.util.stream.Stream;
import rushlight.text.Language;
import rushlight.text.Message;
import rushlight.text.MessageArgument;

/** An insanity, a mutation or an addiction. A sheet stores it as "name: symptom", in English. */
record Affliction(Message name, Message symptom) implements MessageArgument {
  /** A vice's affliction is our own text. Any other was typed, or drawn from a list. */
  static Affliction load(String stored) {
    String[] halves = stored.split(": ", 2);
    return Stream.of(Coping.Vice.values())
        .map(Coping.Vice::affliction)
        .filter(known -> known.stored().equals(stored))
        .findFirst()
        .orElse(
            new Affliction(
                Message.verbatim(halves[0]),
                halves.length > 1 ? Message.verbatim(halves[1]) : Message.NONE));
  }

  String stored() {
    return Language.ENGLISH.text(asMessage());
  }

  @Override
  public Message asMessage() {
    return Message.of("{}: {}", name, symptom);
  }
}
