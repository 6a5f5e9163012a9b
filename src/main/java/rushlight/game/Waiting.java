package rushlight.game;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import rushlight.rules.Field;
import rushlight.rules.Inputs;
import rushlight.rules.Moment;
import rushlight.rules.Prompt;
import rushlight.rules.Step;
import rushlight.rules.Viewer;

/** An order that is waiting for real dice, kept in the plain fields of a prompt. */
final class Waiting {
  private static final Field<List<String>> ORDER = Field.lines("waiting.order", "Order");
  private static final Field<List<String>> INPUTS = Field.lines("waiting.inputs", "Inputs");
  private static final Field<List<String>> SO_FAR = Field.lines("waiting.soFar", "Faces so far");
  private static final Field<List<String>> BLANKS = Field.lines("waiting.blanks", "Faces wanted");

  private Waiting() {}

  static void store(Step step, Prompt prompt, Order order, DiceWanted wanted) {
    Command command = order.command();
    Viewer by = order.by();
    Moment at = order.moment();
    List<String> stored = new ArrayList<>(texts(command.move(), command.subject()));
    stored.addAll(texts(by.seat(), by.name(), by.referee(), order.seed()));
    stored.addAll(texts(at.time(), at.round(), at.turn(), at.active(), order.direct()));
    step.set(prompt, ORDER, stored);
    step.set(
        prompt,
        INPUTS,
        command.inputs().typed().entrySet().stream()
            .flatMap(input -> Stream.of(input.getKey(), input.getValue()))
            .toList());
    step.set(prompt, SO_FAR, flattened(wanted.soFar));
    step.set(prompt, BLANKS, flattened(wanted.blanks));
  }

  static Order order(Prompt prompt) {
    Map<String, String> inputs = new HashMap<>();
    for (Reader each = new Reader(prompt, INPUTS); each.hasMore(); ) {
      inputs.put(each.text(), each.text());
    }
    Reader next = new Reader(prompt, ORDER);
    return new Order(
        new Command(next.text(), next.text(), new Inputs(Map.copyOf(inputs))),
        new Viewer(next.text(), next.text(), next.flag()),
        next.text(),
        new Moment(next.number(), next.number(), next.number(), next.text()),
        next.flag());
  }

  static List<Face> soFar(Prompt prompt) {
    return faces(new Reader(prompt, SO_FAR));
  }

  static List<Face> blanks(Prompt prompt) {
    return faces(new Reader(prompt, BLANKS));
  }

  private static List<String> flattened(List<Face> faces) {
    return faces.stream()
        .map(it -> texts(it.name(), it.sides(), it.value(), it.side(), it.real(), it.rerolled()))
        .flatMap(List::stream)
        .toList();
  }

  private static List<Face> faces(Reader next) {
    List<Face> faces = new ArrayList<>();
    while (next.hasMore()) {
      faces.add(
          new Face(
              next.text(),
              next.number(),
              next.number(),
              Side.valueOf(next.text()),
              next.flag(),
              next.flag()));
    }
    return faces;
  }

  private static List<String> texts(Object... values) {
    return Stream.of(values).map(Object::toString).toList();
  }

  private record Reader(Iterator<String> values) {
    Reader(Prompt prompt, Field<List<String>> field) {
      this(prompt.get(field).iterator());
    }

    boolean hasMore() {
      return values.hasNext();
    }

    String text() {
      return values.next();
    }

    int number() {
      return Integer.parseInt(text());
    }

    boolean flag() {
      return Boolean.parseBoolean(text());
    }
  }
}
