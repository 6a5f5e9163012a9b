package rushlight.modules.mixer;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.sheet.Stat;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Options;
import rushlight.mechanics.creature.Vitals;
import rushlight.text.Language;
import rushlight.text.Message;

/** The table's own names for its scores and its HP, on sheets, in the log and in the rulebook. */
public final class Renaming implements Part {
  private static final int LONGEST = 16;

  private final List<Field<Integer>> named;

  /** The option that renames each field, by the field's key or by its maximum's. */
  private final Map<String, Field<String>> names = new HashMap<>();

  private final Map<String, Field<String>> maximums = new HashMap<>();
  private final Map<String, Field<Integer>> bySpelling = new HashMap<>();

  Renaming(ModuleBindings game) {
    named = Lists.plus(game.scores().stream().map(BoundScore::field).toList(), Vitals.HP);
    for (Field<Integer> field : named) {
      names.put(field.key(), nameOf(field));
      bySpelling.put(Language.ENGLISH.text(field.label()), field);
      game.spellings().entrySet().stream()
          .filter(spelling -> spelling.getValue().equals(field.key()))
          .forEach(spelling -> bySpelling.put(spelling.getKey(), field));
    }
    maximums.put(Vitals.MOST_HP.key(), nameOf(Vitals.HP));
    game.scores()
        .forEach(it -> it.most().ifPresent(most -> maximums.put(most.key(), nameOf(it.field()))));
  }

  /** The option that renames a field. While it is empty, the game's own name stands. */
  public static Field<String> nameOf(Field<?> field) {
    return Field.line("name." + field.key(), "", LONGEST).labelled(field.label());
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.adjust(Scene.Label.class, this::label);
    rules.adjust(
        Rule.Wording.class, (asked, soFar) -> soFar.becomes(reword(asked.scene(), soFar.value())));
    rules.describe(Options.KIND, this::describe);
  }

  private Answer<Message> label(Scene.Label asked, Answer<Message> soFar) {
    String key = asked.field().key();
    Field<String> option = names.getOrDefault(key, maximums.get(key));
    String name = option == null ? "" : asked.scene().option(option);
    return name.isEmpty()
        ? soFar
        : soFar.becomes(
            names.containsKey(key) ? Message.verbatim(name) : Message.of("Maximum {}", name));
  }

  private Message reword(Scene scene, Message text) {
    Map<String, Message> renamed = new TreeMap<>();
    bySpelling.forEach(
        (spelling, field) -> {
          Message name = scene.label(field);
          if (!name.equals(field.label())) {
            renamed.put(spelling, name);
          }
        });
    return text.renaming(renamed);
  }

  private Field<String> unusedNameOf(Field<Integer> field, Scene scene) {
    Field<String> name = nameOf(field);
    List<Message> taken = Lists.each(Lists.minus(named, field), scene::label);
    return Field.of(
        name.key(), name.label(), new UnusedName(name.type(), field.label(), taken), "");
  }

  private void describe(Options options, Sheet sheet) {
    sheet.note(Mixer.NAMES, "tap one to rename it");
    named.forEach(
        field ->
            sheet.add(
                Mixer.NAMES,
                Stat.of(unusedNameOf(field, options.scene()))
                    .shownAs(options.scene().label(field))));
  }
}
