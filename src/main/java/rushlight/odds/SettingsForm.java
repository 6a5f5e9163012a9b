package rushlight.odds;

import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import rushlight.engine.api.Option;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Type;
import rushlight.forecast.ForecastParameter;
import rushlight.forecast.Readiness;
import rushlight.forecast.Setting;
import rushlight.text.Message;
import rushlight.web.Pages;

/** The form in which a forecast's two settings are chosen, side by side. */
record SettingsForm(List<Line> main, List<Line> options) {
  private static final List<String> SIDES = List.of("a", "b");
  private static final Field<Readiness> PARTY =
      Field.choice("party", "The party", Readiness.AS_IT_STANDS);
  private static final Field<Boolean> MORALE = Field.flag("morale", "Foes check morale");
  private static final List<Option> YES_OR_NO =
      List.of(new Option("true", Message.of("Yes")), new Option("false", Message.of("No")));

  /** One thing to choose, from its options or, if it has none, by typing. */
  record Line(Message label, List<Option> options, List<Cell> cells) {
    boolean differs() {
      return !cells.get(0).value.equals(cells.get(1).value);
    }
  }

  record Cell(String side, String name, String value) {}

  /** Filled in with one setting or two. */
  static SettingsForm of(Entity foes, List<Setting> settings) {
    List<Line> main = new ArrayList<>(lines(ForecastParameter.numbers(foes), settings));
    main.add(line(PARTY.label(), PARTY, PARTY.key(), settings, it -> it.party().name()));
    main.add(line(MORALE.label(), MORALE, MORALE.key(), settings, it -> "" + it.morale()));
    return new SettingsForm(main, lines(ForecastParameter.options(foes.scene()), settings));
  }

  /** The settings that were posted: two, or one if they are alike. */
  static List<Setting> read(Context ctx, Entity foes) {
    List<ForecastParameter> parameters = ForecastParameter.all(foes);
    return SIDES.stream().map(side -> read(ctx, side + ".", parameters)).distinct().toList();
  }

  /** What sets one side apart from the other, such as "Goblin: 8". */
  Message difference(int side) {
    return Message.joined(
        " · ",
        Stream.concat(main.stream(), options.stream())
            .filter(Line::differs)
            .map(line -> Message.of("{}: {}", line.label, shown(line, line.cells.get(side).value)))
            .toList());
  }

  public boolean optionsDiffer() {
    return options.stream().anyMatch(Line::differs);
  }

  private static Message shown(Line line, String value) {
    return line.options.stream()
        .filter(it -> it.value().equals(value))
        .map(Option::label)
        .findFirst()
        .orElse(Message.verbatim(value));
  }

  private static Setting read(Context ctx, String side, List<ForecastParameter> parameters) {
    Map<String, String> changed = new HashMap<>();
    for (ForecastParameter parameter : parameters) {
      String typed = Pages.field(ctx, side + parameter.name()).strip();
      if (!typed.isEmpty() && !typed.equals(parameter.usual())) {
        changed.put(parameter.name(), typed);
      }
    }
    Readiness party =
        ctx.formParam(side + PARTY.key()) == null
            ? PARTY.initial()
            : Pages.choice(ctx, side + PARTY.key(), List.of(Readiness.values()));
    return new Setting(party, !Pages.field(ctx, side + MORALE.key()).equals("false"), changed);
  }

  private static List<Line> lines(List<ForecastParameter> parameters, List<Setting> settings) {
    return parameters.stream()
        .map(
            parameter ->
                line(
                    parameter.label(),
                    parameter.field(),
                    parameter.name(),
                    settings,
                    it -> it.valueOf(parameter)))
        .toList();
  }

  private static Line line(
      Message label,
      Field<?> field,
      String name,
      List<Setting> settings,
      Function<Setting, String> value) {
    List<Cell> cells =
        IntStream.range(0, SIDES.size())
            .mapToObj(
                i ->
                    new Cell(
                        SIDES.get(i).toUpperCase(Locale.ROOT),
                        SIDES.get(i) + "." + name,
                        value.apply(settings.get(Math.min(i, settings.size() - 1)))))
            .toList();
    return new Line(
        label, field.type() instanceof Type.Flag ? YES_OR_NO : field.type().options(), cells);
  }
}
