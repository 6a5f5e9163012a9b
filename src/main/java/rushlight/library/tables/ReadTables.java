package rushlight.library.tables;

import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Refusal;
import rushlight.engine.api.Step;
import rushlight.engine.run.Command;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Prep;
import rushlight.library.read.found.FoundTable;
import rushlight.library.read.text.Limit;
import rushlight.mechanics.rolltable.OwnTable;
import rushlight.mechanics.rolltable.OwnTables;
import rushlight.mechanics.rolltable.RollTable;

/** Adds tables that have already been read and previewed somewhere else. */
public final class ReadTables {
  /**
   * Tables separated by blank lines. Each has a line for its dice and name, then a line for each
   * result.
   */
  private static final Field<String> TABLES =
      Field.prose("tables", "The tables", 2 * Limit.SIZE.most());

  private static final Pattern HEAD = Pattern.compile("(\\S+) (.+)");
  private static final Pattern RESULT = Pattern.compile("(\\d{1,9}) (\\d{1,9}) ?(.*)");

  static final Move<Prep> ADD =
      Move.of(
              "tables.add",
              Prep.TABLES,
              (page, by) -> Form.of("Add tables").ask(TABLES).always(),
              ReadTables::add)
          .at(Move.Place.BUILT_IN);

  private ReadTables() {}

  /** The referee's command that adds these, each in place of any of the same name. */
  public static Command adding(List<FoundTable> tables) {
    String text =
        TableText.rollTables(tables).stream()
            .map(ReadTables::written)
            .collect(Collectors.joining("\n\n"));
    return new Command(ADD.id(), Prep.TABLES.name(), Inputs.of(TABLES, text));
  }

  /** The names of the campaign's tables that these would take the place of. */
  public static List<String> replacedBy(List<FoundTable> tables, Scene scene) {
    return alreadyIn(scene, TableText.rollTables(tables));
  }

  static List<String> alreadyIn(Scene scene, List<RollTable> rollTables) {
    return rollTables.stream()
        .map(RollTable::name)
        .filter(name -> OwnTable.named(scene, name).isPresent())
        .toList();
  }

  private static void add(Step step, Prep page, Inputs inputs) {
    OwnTables.add(
        step,
        Stream.of(inputs.required(TABLES).split("\n\n", -1)).map(ReadTables::rollTable).toList());
  }

  private static String written(RollTable rollTable) {
    return rollTable.results().stream()
        .map(it -> "\n" + it.from() + " " + it.to() + " " + it.text())
        .collect(Collectors.joining("", rollTable.notation() + " " + rollTable.name(), ""));
  }

  private static RollTable rollTable(String written) {
    Matcher head = matched(HEAD, written.lines().findFirst().orElse(""));
    List<RollTable.Result> results =
        written
            .lines()
            .skip(1)
            .map(line -> matched(RESULT, line))
            .map(
                it ->
                    new RollTable.Result(
                        Integer.parseInt(it.group(1)), Integer.parseInt(it.group(2)), it.group(3)))
            .toList();
    return new RollTable(head.group(2), head.group(1), results);
  }

  private static Matcher matched(Pattern pattern, String line) {
    Matcher matcher = pattern.matcher(line);
    Refusal.unless(matcher.matches(), "Those tables arrived garbled. Paste them again.");
    return matcher;
  }
}
