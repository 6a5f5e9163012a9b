package rushlight.rulesets.harrow;

import java.util.List;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.creature.Vitals;
import rushlight.testing.Playtest;
import rushlight.text.Message;

/** The start of many tests: Wren, with Stamina 4, Armour 1 and d6 in everything. */
abstract class HarrowTable {
  final Playtest table = new Playtest(Harrow.RULESET);
  final Creature wren = table.character("Wren");
  final Item shield = table.give(wren, "Shield");

  HarrowTable() {
    table.hp(wren, 4);
  }

  /** A foe whose only weapon is this one. */
  final Creature bandit(String weapon) {
    Creature foe = table.foe("bandit");
    table.arrange(step -> foe.items().forEach(step::remove));
    table.give(foe, weapon);
    return foe;
  }

  final void wound(Creature who, int wounds) {
    table.set(who, Wounds.COUNT, wounds);
  }

  final void dying() {
    table.damage(wren, 8).now();
    table.answerPrompt(wren).rolling(2);
  }

  static List<Integer> staminaAndWounds(Creature who) {
    return List.of(who.get(Vitals.HP), who.get(Wounds.COUNT));
  }

  static String owed(Creature who) {
    return Message.list(who.held(Prompt.KIND)).toString();
  }
}
