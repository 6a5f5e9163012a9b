package rushlight.rulesets.harrow;

import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.mechanics.monster.Monster;
import rushlight.modules.odd.OddFoes;

/** Converts a B/X monster. Its abilities stay at the d6 that everyone starts with. */
final class Monsters implements Part {
  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.FOES,
        "Monsters",
        Rule.ruling(
            "A monster from the bestiary has 3 Stamina and 1 for each hit die, and d6 in every ability."),
        Rule.ruling("Its armour class becomes Armour of 0 to 3, and its best attack one die."),
        Rule.ruling("It is out of the fight when it fails a save against Dying."));
    rules.after(Monster.Enlisted.class, (step, it) -> OddFoes.equip(step, it.foe(), it.monster()));
  }
}
