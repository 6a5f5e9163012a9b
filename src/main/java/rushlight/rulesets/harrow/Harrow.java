package rushlight.rulesets.harrow;

import java.util.List;
import java.util.Map;
import rushlight.data.Extras;
import rushlight.data.Staples;
import rushlight.rules.Chapter;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Ruleset;
import rushlight.rules.explore.Exploration;
import rushlight.rules.fight.Reaction;
import rushlight.rules.mix.Extra;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.parts.Ammunition;
import rushlight.rules.parts.Kit;
import rushlight.rules.parts.RiskDice;
import rushlight.rules.parts.RiskDie;
import rushlight.rules.parts.goals.Ladder;
import rushlight.rules.parts.odd.Armour;
import rushlight.rules.parts.odd.HighestDie;
import rushlight.rules.parts.odd.OddFoes;
import rushlight.rules.parts.odd.SaveToActFirst;
import rushlight.rules.parts.odd.ShortRest;
import rushlight.rules.parts.odd.Slots;
import rushlight.rules.parts.odd.Tending;
import rushlight.rules.parts.wounds.Infection;
import rushlight.rules.table.Gear;
import rushlight.rules.table.Vitals;

/** The parts that make up Harrow. */
public final class Harrow {
  public static final Ruleset RULESET =
      new Ruleset(
          "harrow",
          "Harrow",
          "Abilities are dice, Wounds count up, and the save against Dying explodes.",
          "Harrow is by Tyler Farrington. It builds on Into the Odd and Electric Bastionland.",
          Harrow::parts);

  private Harrow() {}

  private static List<Part> parts() {
    List<Gear> gear = Staples.priceList("harrow/arms.csv");
    return Staples.game(
        gear,
        new Abilities(),
        new Armour(),
        new Making(new Kit(gear, Slots::free)),
        new HighestDie(Wounds::land),
        new Ammunition(),
        new Wounds(),
        new Tending(),
        new ShortRest(),
        new Surgeon(),
        new Slots().ruled(),
        Harrow::explainOverload,
        new Features(),
        new WhileWounded(),
        new RiskDice(new RiskDie("usage die", 2), true, Rule.Source.RULING),
        new Ladder(Rule.Source.RULING),
        new Growth(),
        new SaveToActFirst(Ability.FINESSE),
        OddFoes.morale(Ability.CHARISMA),
        new Monsters(),
        Exploration.USUAL,
        Reaction.USUAL,
        Extras.mixer(fittings()));
  }

  private static void explainOverload(Rules.Builder rules) {
    rules.explain(
        Chapter.GEAR,
        "Slots",
        Rule.ruling(
            "Carry more, and your sheet says so. The author sets no penalty, so the referee says what it costs."));
  }

  private static Fittings fittings() {
    return Fittings.of(
            "harrow", Ability.ALL.stream().map(Ability::aptitude).toList(), Progress.BY_RANK)
        .infectedBy(Infection.afterFalling(new Fever(), "a Wound"))
        .builtOn(Extra.USAGE_DICE)
        .spelling(Map.of("Stamina", Vitals.HP.key()));
  }
}
