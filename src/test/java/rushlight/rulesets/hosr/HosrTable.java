package rushlight.rulesets.hosr;

import java.util.List;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Fight;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.karma.Karma;
import rushlight.modules.odd.Score;
import rushlight.testing.Playtest;

/** The start of many tests: Thorn, with armour 1, HP 3, 12 in everything and a d8 sword. */
public abstract class HosrTable {
  protected static final Score VIGOR = Hosr.SCORES.body();
  protected static final Score FINESSE = Hosr.SCORES.agility();
  protected static final Score PRESENCE = Hosr.SCORES.mind();

  protected final Playtest table = new Playtest(Hosr.RULESET);
  protected final Fight fight = table.scene().fight();
  protected final Creature thorn = adventurer("Thorn");

  protected final Creature adventurer(String name) {
    Creature who = table.character(name);
    table.arrange(step -> Hosr.SCORES.all().forEach(score -> score.setMost(step, who, 12)));
    table.hp(who, 3);
    table.set(who, Karma.POINTS, 3);
    table.give(who, "Leather armour");
    table.give(who, "Sword");
    return who;
  }

  /** Starts a fight in which every character passes the test to act first. */
  protected final void startWithTheParty() {
    table.startFight().now();
    table.scene().party().members().forEach(who -> table.answerPrompt(who).rolling(1));
  }

  protected final List<Integer> hpAndVigor(Creature who) {
    return List.of(who.get(Vitals.HP), who.get(VIGOR.now()));
  }

  protected final String active() {
    return fight.round() + " " + fight.active().orElseThrow();
  }
}
