package rushlight.rulesets.oddbx;

import java.util.List;
import java.util.stream.Stream;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.bx.Levels;
import rushlight.modules.odd.Score;
import rushlight.testing.Playtest;

/** The start of many tests: characters of any class, with HP 6 and 12 in everything. */
abstract class OddBxTable {
  final Playtest table = new Playtest(OddBx.RULESET);
  final Fight fight = table.scene().fight();

  /** Named for their class, and familiar with what they carry. */
  final Creature a(CharacterClass characterClass, String... gear) {
    Creature who = table.character(characterClass.label().toString());
    table.set(who, CharacterClass.FIELD, characterClass.name());
    OddBx.SCORES.all().forEach(score -> score(who, score, 12));
    table.hp(who, 6);
    Stream.of(gear).forEach(item -> table.give(who, item));
    table.set(who, WeaponSkill.FAMILIAR, List.of(gear));
    return who;
  }

  final Creature a(CharacterClass characterClass, int level) {
    Creature who = a(characterClass);
    table.set(who, Levels.LEVEL, level);
    return who;
  }

  final void score(Creature who, Score score, int value) {
    table.arrange(step -> score.setMost(step, who, value));
  }

  /** A foe with HP to spare. */
  final Creature dummy() {
    Creature foe = table.foe("Dummy");
    table.hp(foe, 1000);
    return foe;
  }

  final int lost(Creature who) {
    return who.get(Vitals.MOST_HP) - who.get(Vitals.HP);
  }

  final Playtest.Act levelUp(Creature who) {
    return table.press("Grant a level", who).by(Playtest.REFEREE);
  }

  final List<String> buttons(Creature who) {
    return table.buttons(who, Playtest.playerOf(who));
  }

  final void startWithTheParty() {
    table.startFight().now();
    table.press("Roll for the rest", fight).withAnyDice();
    table.arrange(
        step -> {
          fight.fighters().forEach(who -> step.set(who, Fight.CAUGHT_OUT, false));
          step.set(fight, Fight.ACTIVE, fight.get(Fight.GROUPS).get(0));
        });
  }
}
