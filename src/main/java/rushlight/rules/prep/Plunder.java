package rushlight.rules.prep;

import java.util.List;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Form;
import rushlight.rules.Inputs;
import rushlight.rules.Move;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Row;
import rushlight.rules.Rules;
import rushlight.rules.Sheet;
import rushlight.rules.Step;
import rushlight.rules.fight.Initiative;
import rushlight.rules.treasure.Hoard;
import rushlight.rules.treasure.Loot;

/** An encounter's loot: a hidden hoard, which the party finds once its foes are beaten. */
public final class Plunder implements Part {
  public static final Field<String> LOOT = Field.line("loot", "Loot").help(Loot.CONTENTS.help());

  /** The loot as it was typed, so that a reusable encounter can be stocked again. */
  private static final Field<List<String>> STOCK = Field.lines("plunder.stock", "Loot");

  /** On a foe: the encounter that it came from. */
  private static final Field<String> FROM = Field.line("plunder.from", "Encounter");

  private static final Panel PANEL = new Panel("Loot", 20, Panel.Layout.LINES);
  private static final Move<Encounter> RESTOCK =
      Move.sequel("encounter.restock", Encounter.KIND, Plunder::restock);

  @Override
  public void join(Rules.Builder rules) {
    Form add = Form.of("Add loot").ask(LOOT).hint("Its dice are rolled now, in secret.").in(PANEL);
    rules.moves(
        RESTOCK,
        Move.of(
            "encounter.loot",
            Encounter.KIND,
            (encounter, by) -> add.always(),
            (step, encounter, inputs) -> add(step, encounter, inputs.required(LOOT))));
    rules.after(
        Band.Arrived.class, (step, it) -> step.set(it.foe(), FROM, it.band().get(Entity.HOLDER)));
    rules.after(Initiative.Ended.class, Plunder::reveal);
    rules.describe(Encounter.KIND, Plunder::describe);
  }

  static void add(Step step, Encounter encounter, String loot) {
    if (hoards(encounter).isEmpty()) {
      step.set(encounter, STOCK, List.of());
    }
    if (!loot.isEmpty()) {
      step.append(encounter, STOCK, loot);
      hide(step, encounter, loot);
    }
  }

  /** Players read a hoard's name once it is found, so it does not take the encounter's. */
  private static void hide(Step step, Encounter encounter, String loot) {
    step.set(Hoard.hide(step, "Treasure", loot), Entity.HOLDER, encounter.id());
  }

  private static List<Hoard> hoards(Encounter encounter) {
    return encounter.held(Hoard.KIND);
  }

  private static void reveal(Step step, Initiative.Ended ended) {
    List<String> played = ended.foes().stream().map(foe -> foe.get(FROM)).distinct().toList();
    for (Encounter encounter : step.scene().among(Encounter.KIND, played)) {
      boolean won =
          ended.foes().stream()
              .noneMatch(foe -> foe.canAct() && foe.get(FROM).equals(encounter.id()));
      List<Hoard> hoards = hoards(encounter);
      if (hoards.isEmpty()) {
        continue;
      }
      if (won) {
        hoards.forEach(hoard -> hoard.reveal(step));
        step.then(RESTOCK, encounter, Inputs.NONE);
      } else {
        step.tell(
            "{} is unbeaten, so its loot stays hidden. You can reveal it from Prep.", encounter);
      }
    }
  }

  private static void restock(Step step, Encounter encounter, Inputs none) {
    if (encounter.is(Encounter.REUSABLE) && hoards(encounter).isEmpty()) {
      encounter.get(STOCK).forEach(loot -> hide(step, encounter, loot));
    }
  }

  private static void describe(Encounter encounter, Sheet sheet) {
    hoards(encounter).forEach(hoard -> sheet.add(PANEL, Row.of(hoard, hoard.summary())));
    sheet.note(PANEL, "found when the fight is won");
  }
}
