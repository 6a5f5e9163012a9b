package rushlight.rulesets.hosr;

import java.util.List;
import java.util.stream.Stream;
import rushlight.data.Extras;
import rushlight.data.Staples;
import rushlight.rules.Panel;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Ruleset;
import rushlight.rules.explore.EncounterDie;
import rushlight.rules.explore.Exploration;
import rushlight.rules.fight.Reaction;
import rushlight.rules.mix.Extra;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.parts.DailyAbilities;
import rushlight.rules.parts.Kit;
import rushlight.rules.parts.Luck;
import rushlight.rules.parts.RiskDice;
import rushlight.rules.parts.RiskDie;
import rushlight.rules.parts.goals.Goals;
import rushlight.rules.parts.odd.Armour;
import rushlight.rules.parts.odd.HighestDie;
import rushlight.rules.parts.odd.HitProtection;
import rushlight.rules.parts.odd.OddFoes;
import rushlight.rules.parts.odd.SaveToActFirst;
import rushlight.rules.parts.odd.Score;
import rushlight.rules.parts.odd.Scores;
import rushlight.rules.parts.odd.ShortRest;
import rushlight.rules.parts.odd.Tending;
import rushlight.rules.parts.words.Fuel;
import rushlight.rules.parts.words.WordMagic;
import rushlight.rules.table.Gear;
import rushlight.rules.table.Ideas;
import rushlight.rules.table.Paper;

/** The parts that make up HOSR. */
public final class Hosr {
  public static final Scores SCORES = Scores.named("Vigor", "Finesse", "Presence", "test");

  public static final Ruleset RULESET =
      new Ruleset(
          "hosr",
          "HOSR",
          "Attacks always hit, Karma buys re-rolls, and spells are made of words.",
          "HOSR is by Pseudovolt. It builds on Into the Odd, Macchiato Monsters and Maze Rats.",
          Hosr::parts);

  private static final RiskDie RISK_DIE = new RiskDie("risk die", 3);

  private Hosr() {}

  private static List<Part> parts() {
    List<Gear> gear =
        Stream.concat(Staples.priceList("hosr/arms.csv").stream(), Fuel.WARES.stream()).toList();
    Ideas traits = Staples.ideas("hosr/traits", "Traits");
    Callings callings =
        new Callings(
            Extras.lexicon(),
            new DailyAbilities(Staples.ideas("hosr/abilities", "Daily abilities")));
    return Staples.game(
        gear,
        SCORES,
        rules -> rules.options(Panel.HOUSE_RULES, Score.ROLL_HIGH),
        new Armour(),
        new ArmourPool(),
        Extra.KARMA.optional(Extras.karma()),
        new Making(traits, new Kit(gear, Burden::room)),
        new Training(),
        callings,
        callings.abilities(),
        new HighestDie(),
        new HitProtection(SCORES, ArmourPool::soak),
        new Tending(),
        new ShortRest(),
        new Mending(),
        new Burden(),
        new RiskDice(RISK_DIE, false, Rule.Source.BORROWED),
        new WordMagic(
            callings.lexicon(), SCORES.mind(), SCORES.mind().now(), SCORES.mind().now(), RISK_DIE),
        new Exploration(new EncounterDie(RISK_DIE), 5),
        new Goals(true),
        new Levelling(traits, callings),
        new SaveToActFirst(SCORES.agility()),
        new OddFoes(SCORES),
        OddFoes.morale(SCORES.mind()),
        Reaction.USUAL,
        Luck.EVEN,
        Paper.INDEX_CARD,
        Extras.mixer(
            Fittings.of("hosr", SCORES, Progress.BY_GOALS)
                .builtOn(Extra.GOALS, Extra.USAGE_DICE, Extra.WORD_MAGIC)));
  }
}
