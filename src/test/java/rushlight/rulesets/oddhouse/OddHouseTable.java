package rushlight.rulesets.oddhouse;

import java.util.List;
import rushlight.engine.state.Entity;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.odd.Score;
import rushlight.testing.Playtest;

/** The start of many tests: Haans, with HP 3, 12 in everything and nothing in his hands. */
abstract class OddHouseTable {
  static final Score STR = OddHouse.SCORES.body();
  static final Score DEX = OddHouse.SCORES.agility();
  static final Score WIL = OddHouse.SCORES.mind();

  final Playtest table = new Playtest(OddHouse.RULESET);
  final Creature haans = adventurer("Haans");

  final Creature adventurer(String name) {
    Creature who = table.character(name);
    OddHouse.SCORES.all().forEach(score -> score(who, score, 12));
    table.hp(who, 3);
    return who;
  }

  final void score(Creature who, Score score, int value) {
    table.arrange(step -> score.setMost(step, who, value));
  }

  /** Starts a fight in which every character passes the save to act first. */
  final void startWithTheParty() {
    table.startFight().now();
    table.scene().party().members().forEach(who -> table.answerPrompt(who).rolling(1));
  }

  /** Takes so much STR from someone, who passes the save. */
  final void wound(Creature who, int lost) {
    table.damage(who, usableHp(who) + lost).now();
    table.answerPrompt(who).rolling(1);
  }

  /** Takes so much STR from someone, who fails the save. */
  final void fell(Creature who, int lost) {
    table.damage(who, usableHp(who) + lost).now();
    table.answerPrompt(who).rolling(20);
  }

  final int usableHp(Creature who) {
    return who.ask(new Vitals.Usable(who));
  }

  final int str(Creature who) {
    return who.get(STR.now());
  }

  final List<String> buttons(Entity thing) {
    return table.buttons(thing, Playtest.playerOf(thing));
  }
}
