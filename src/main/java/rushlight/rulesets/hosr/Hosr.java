package rushlight.rulesets.hosr;

import java.util.List;
import rushlight.data.Staples;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Ruleset;
import rushlight.rules.fight.Reaction;
import rushlight.rules.parts.Armour;
import rushlight.rules.parts.HighestDie;
import rushlight.rules.parts.HitProtection;
import rushlight.rules.parts.Karma;
import rushlight.rules.parts.Kit;
import rushlight.rules.parts.Luck;
import rushlight.rules.parts.OddFoes;
import rushlight.rules.parts.SaveToActFirst;
import rushlight.rules.parts.Score;
import rushlight.rules.parts.Scores;
import rushlight.rules.parts.ShortRest;
import rushlight.rules.parts.Tending;
import rushlight.rules.table.Gear;

/** The parts that make up HOSR. */
public final class Hosr {
  public static final Scores SCORES = Scores.named("Vigor", "Finesse", "Presence", "test");

  public static final Ruleset RULESET =
      new Ruleset(
          "hosr",
          "HOSR",
          "Attacks always hit, Karma buys re-rolls, and spells are made of words.",
          Hosr::parts);

  private Hosr() {}

  private static List<Part> parts() {
    List<Gear> gear = Staples.priceList("hosr/arms.csv");
    return Staples.game(
        gear,
        SCORES,
        rules -> rules.options(Panel.HOUSE_RULES, Score.ROLL_HIGH),
        new Armour(),
        new ArmourPool(),
        new Karma(),
        new Making(Staples.ideas("hosr/traits", "Traits"), new Kit(gear)),
        new Training(),
        new HighestDie(),
        new HitProtection(SCORES, ArmourPool::soak),
        new Tending(),
        new ShortRest(),
        new Mending(),
        new Burden(),
        new SaveToActFirst(SCORES.agility()),
        new OddFoes(SCORES),
        OddFoes.morale(SCORES.mind()),
        Reaction.USUAL,
        Luck.EVEN);
  }
}
