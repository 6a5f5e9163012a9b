package rushlight.rulesets.cairn;

import java.util.stream.IntStream;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.testing.Playtest;

/** The start of many tests: Moss, with 3 HP and 10 in every score. */
abstract class CairnTable {
  final Playtest table = new Playtest(Cairn.RULESET);
  final Creature moss = table.character("Moss");

  CairnTable() {
    table.hp(moss, 3);
    table.arrange(step -> Cairn.SCORES.all().forEach(score -> score.setMost(step, moss, 10)));
  }

  final void carry(int stones) {
    IntStream.range(0, stones).forEach(each -> table.give(moss, "Stone"));
  }

  final int usableHp() {
    return moss.ask(new Vitals.Usable(moss));
  }
}
