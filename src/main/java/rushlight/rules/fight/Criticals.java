package rushlight.rules.fight;

import static java.util.stream.Collectors.joining;

import java.util.Optional;
import java.util.regex.Pattern;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Prompt;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.table.Saves;

/** What a foe does to whoever fails the save against its blow, besides felling them. */
public final class Criticals implements Part {
  public static final Field<String> EFFECT =
      Field.prose("criticals.effect", "Critical damage").help("the target is swallowed whole");

  private static final Pattern NOTED = Pattern.compile("(?i)critical damage\\W*?[:,]\\W*(.+)");

  @Override
  public void join(Rules.Builder rules) {
    rules.after(
        Monster.Enlisted.class, (step, it) -> step.set(it.foe(), EFFECT, effect(it.monster())));
    rules.describe(Creature.KIND, Criticals::describe);
  }

  /** Has the attacker's effect told if this save fails, though the attacker be gone by then. */
  public static void stake(Step step, Prompt save, Optional<Creature> attacker) {
    attacker
        .filter(who -> !who.get(EFFECT).isEmpty())
        .ifPresent(who -> step.set(save, Saves.ON_FAILURE, "Critical damage: " + who.get(EFFECT)));
  }

  private static String effect(Monster monster) {
    return monster.notes().stream()
        .flatMap(note -> NOTED.matcher(note).results())
        .map(found -> found.group(1))
        .collect(joining(" "));
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.isFoe()) {
      sheet.add(who.get(EFFECT).isEmpty() ? Panel.MORE : Panel.FEATURES, EFFECT);
    }
  }
}
