package rushlight.rulesets.oddhouse;

import java.util.List;
import rushlight.data.Extras;
import rushlight.data.RulesFile;
import rushlight.data.Staples;
import rushlight.dice.Dice;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Ruleset;
import rushlight.rules.explore.Exploration;
import rushlight.rules.fight.Reaction;
import rushlight.rules.mix.Extra;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.parts.Luck;
import rushlight.rules.parts.Mishaps;
import rushlight.rules.parts.goals.Ladder;
import rushlight.rules.parts.odd.Armour;
import rushlight.rules.parts.odd.HighestDie;
import rushlight.rules.parts.odd.HitProtection;
import rushlight.rules.parts.odd.OddFoes;
import rushlight.rules.parts.odd.SaveToActFirst;
import rushlight.rules.parts.odd.Scores;
import rushlight.rules.parts.odd.ShortRest;
import rushlight.rules.parts.odd.Tending;
import rushlight.rules.parts.odd.WeekOfRest;
import rushlight.rules.parts.wounds.Bleeding;
import rushlight.rules.parts.wounds.Infection;
import rushlight.rules.random.Chart;
import rushlight.rules.table.Gear;
import rushlight.rules.table.Ideas;

/** The parts that make up Odd House Rules. */
public final class OddHouse {
  public static final Scores SCORES = Scores.named("STR", "DEX", "WIL", "save");

  public static final Ruleset RULESET =
      new Ruleset(
          "oddhouse",
          "Odd House Rules",
          "Wounds bleed and fester, minds break, and there is only one of each spell.",
          "Odd House Rules are “My Current Rules”, by Wizard Lizard. They build on Into the Odd. The scars follow Cairn, by Yochai Gal (CC BY-SA 4.0).",
          OddHouse::parts);

  private OddHouse() {}

  private static List<Part> parts() {
    List<Gear> gear = Staples.priceList("oddhouse/arms.csv");
    return Staples.game(
        gear,
        SCORES.borrowed(),
        new ScoreNames(),
        new Armour(),
        new Horses(),
        new Making(Staples.ideas("oddhouse/backgrounds", "Backgrounds"), new Packs(packs(), gear)),
        new Ladder(Rule.Source.BORROWED),
        new Reputation(),
        new HighestDie().borrowed(),
        Extra.MISHAPS.optional(new Mishaps()),
        new HitProtection(SCORES, Armour::flat).borrowed(),
        new Bleeding(SCORES.body()),
        rules -> rules.options(Panel.HOUSE_RULES, Bleeding.ON),
        new Tending(),
        Extras.wounds(SCORES.body()),
        Extra.SCARS.optional(Extras.scars(SCORES, false)),
        Extra.INFECTION.optional(Infection.afterLosing(SCORES.body())),
        new Hardship(),
        new ShortRest(),
        new FirstAid(),
        new WeekOfRest(SCORES),
        new Wizardry(Staples.ideas("oddhouse/schools", "Schools of Chaos magic")),
        Extras.vancian(SCORES.mind(), Reputation::level),
        Extras.chaosMagic(Reputation::level),
        Extra.SANITY.optional(
            Extras.sanity(
                who -> who.get(SCORES.mind().most()), "your maximum WIL", Reputation::isVeteran)),
        new SaveToActFirst(SCORES.agility()),
        new OddFoes(SCORES),
        OddFoes.morale(SCORES.mind()),
        Exploration.USUAL,
        Reaction.USUAL,
        new Luck("Luck", OddHouse::luck),
        Extras.mixer(
            Fittings.of("oddhouse", SCORES, Progress.BY_RANK)
                .builtOn(Extra.BLEEDING, Extra.VANCIAN, Extra.CHAOS)));
  }

  private static Ideas packs() {
    List<String> packs = new RulesFile("oddhouse/packs.txt").lines();
    return new Ideas("oddhouse/packs", Chart.of("Packs", Dice.of(3, 6), packs));
  }

  private static String luck(int face) {
    if (face == 1) {
      return "terrible";
    }
    return face <= 3 ? "bad" : "good";
  }
}
