package rushlight.library.read.json;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import rushlight.engine.api.Refusal;
import rushlight.engine.text.PlainText;
import rushlight.library.read.text.Markup;
import rushlight.text.Message;

/** JSON from a tool that writes numbers as text, and nulls for what it lacks. */
record LenientJson(JsonNode node) {
  private static final Pattern WHOLE = Pattern.compile("([-+]?\\d{1,6})(?:\\.0++)?");

  LenientJson at(String key) {
    return new LenientJson(node.path(key));
  }

  boolean has(String key) {
    return node.hasNonNull(key);
  }

  boolean is(String key) {
    return node.path(key).asBoolean();
  }

  /** As it is written, with no markup taken out. */
  String raw() {
    return PlainText.clean(node.asText(""));
  }

  List<String> paragraphs(String key) {
    return Markup.paragraphs(at(key).raw());
  }

  String text(String key) {
    return String.join("\n", paragraphs(key));
  }

  /** Foundry often keeps a number one level down, under "value". */
  OptionalInt number(String key) {
    LenientJson value = at(key).has("value") ? at(key).at("value") : at(key);
    Matcher whole = WHOLE.matcher(value.raw().replace(",", ""));
    return whole.matches() ? OptionalInt.of(Integer.parseInt(whole.group(1))) : OptionalInt.empty();
  }

  /** A required number, from 0 up. */
  int needed(String key, Message name) {
    return number(key).stream()
        .filter(number -> number >= 0)
        .findFirst()
        .orElseThrow(
            () -> new Refusal("Its {} is missing, or is not a whole number from 0 up.", name));
  }

  /** A count that is 0 when it is left out. */
  int count(String key, List<Message> warnings) {
    if (number(key).orElse(-1) < 0 && !at(key).raw().isEmpty()) {
      warnings.add(
          Message.of("“{}” is not a usable number for {}, so it is 0.", at(key).raw(), key));
    }
    return Math.max(0, number(key).orElse(0));
  }

  List<LenientJson> list(String key) {
    Refusal.unless(!has(key) || node.path(key).isArray(), "Its {} are not a list.", key);
    return node.path(key).valueStream().map(LenientJson::new).toList();
  }
}
