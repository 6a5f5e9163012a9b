package rushlight.view;

import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.StringJoiner;
import java.util.TreeMap;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Option;
import rushlight.engine.run.Command;
import rushlight.engine.state.Field;
import rushlight.engine.state.Interner;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Type;
import rushlight.text.Message;

/** Draws forms, and writes the addresses that they post to. */
public final class Forms {
  private static final int LONGEST_IN_AN_ADDRESS = 200;

  private Forms() {}

  /** The reply to a command that needs an answer first: each answer sends it again. */
  public static NoticeView asking(ConfirmationNeeded doubt, Command command) {
    List<FormView> answers =
        doubt.asks().isEmpty()
            ? doubt.answers().stream().map(it -> answer(doubt, it, command)).toList()
            : List.of(questionnaire(doubt, command));
    return new NoticeView(doubt.question().todo(), Message.todoAll(doubt.details()), answers);
  }

  /** One form, with the doubt's choices above a button for each answer. */
  private static FormView questionnaire(ConfirmationNeeded doubt, Command command) {
    Form form =
        Form.of("Go on")
            .ask(doubt.asks())
            .ask(ConfirmationNeeded.SURE.labelled("").among(doubt.answers()))
            .look(Form.Look.BUTTONS);
    FormView asked = draw(command.move(), command.subject(), form, "");
    List<FormView.Input> inputs = new ArrayList<>(asked.inputs());
    command.inputs().typed().forEach((name, value) -> inputs.add(hidden(name, value)));
    return asked.asking(inputs);
  }

  private static FormView.Input hidden(String name, String value) {
    return new FormView.Input(name, "hidden", "", value, "", List.of());
  }

  /** What is too long for an address, such as a paste, goes back in the form itself. */
  private static FormView answer(ConfirmationNeeded doubt, Option answer, Command command) {
    Map<String, String> brief = new TreeMap<>(doubt.answered(command.inputs(), answer).typed());
    List<FormView.Input> carried =
        brief.entrySet().stream()
            .filter(it -> it.getValue().length() > LONGEST_IN_AN_ADDRESS)
            .map(it -> hidden(it.getKey(), it.getValue()))
            .toList();
    carried.forEach(input -> brief.remove(input.name()));
    return button(answer.label().todo(), command.move(), command.subject(), new Inputs(brief))
        .asking(carried);
  }

  public static FormView button(String label, String move, String subject, Inputs inputs) {
    return draw(move, subject, Form.of(Message.todo(label)), inputs, "");
  }

  static FormView draw(String move, String subject, Form form, String chance) {
    return draw(move, subject, form, form.fixed(), chance);
  }

  private static FormView draw(
      String move, String subject, Form form, Inputs fixed, String chance) {
    return new FormView(
        move,
        subject,
        query(fixed),
        form.beside(),
        Interner.of(form.label().todo()),
        look(form),
        Interner.of(form.hint().todo()),
        form.isMain(),
        form.key(),
        chance,
        form.odds().isPresent(),
        form.asks().isEmpty()
            ? List.of()
            : Interner.of(Lists.each(form.asks(), field -> Interner.of(input(field, form)))));
  }

  public static String action(String move, String subject, Inputs fixed) {
    return action(move, subject, query(fixed));
  }

  public static String action(String move, String subject, String query) {
    return "do/" + move + "/" + subject + query;
  }

  private static String query(Inputs fixed) {
    if (fixed.typed().isEmpty()) {
      return "";
    }
    StringJoiner query = new StringJoiner("&", "?", "");
    new TreeMap<>(fixed.typed())
        .forEach((name, value) -> query.add(encoded(name) + "=" + encoded(value)));
    return Interner.of(query.toString());
  }

  /** A DOM id that stays the same for as long as these do. */
  public static String id(Object... of) {
    return "n" + Integer.toUnsignedString(Arrays.hashCode(of), Character.MAX_RADIX);
  }

  public static List<FormView.Option> options(Type<?> type, String picked) {
    if (type.options().isEmpty()) {
      return List.of();
    }
    List<String> each = picked.isEmpty() ? List.of("") : picked.lines().toList();
    return Lists.each(
        type.options(),
        it ->
            Interner.of(
                new FormView.Option(
                    it.value(), it.label().todo(), each.contains(it.value()), it.whyNot().todo())));
  }

  public static String word(Enum<?> constant) {
    return Interner.of(constant.name().toLowerCase(Locale.ROOT));
  }

  private static String look(Form form) {
    if (form.asks().isEmpty()) {
      return "button";
    }
    return word(form.look() == Form.Look.BUTTONS ? Form.Look.OPEN : form.look());
  }

  private static FormView.Input input(Field<?> field, Form form) {
    boolean buttons =
        form.look() == Form.Look.BUTTONS && field.equals(form.asks().get(form.asks().size() - 1));
    String preset = Form.preset(field);
    return new FormView.Input(
        field.key(),
        buttons ? "buttons" : field.type().widget(),
        field.label().todo(),
        preset,
        field.help().todo(),
        options(field.type(), preset));
  }

  private static String encoded(String text) {
    return URLEncoder.encode(text, StandardCharsets.UTF_8);
  }
}
