package rushlight.rulesets.oddbx;

import java.util.List;
import rushlight.data.Extras;
import rushlight.data.Staples;
import rushlight.rules.Part;
import rushlight.rules.Ruleset;
import rushlight.rules.explore.Exploration;
import rushlight.rules.fight.Reaction;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.parts.Luck;
import rushlight.rules.parts.bx.Casting;
import rushlight.rules.parts.bx.Experience;
import rushlight.rules.parts.bx.Levels;
import rushlight.rules.parts.bx.PlainSpells;
import rushlight.rules.parts.bx.Preparing;
import rushlight.rules.parts.bx.SpellBook;
import rushlight.rules.parts.bx.Turning;
import rushlight.rules.parts.odd.Armour;
import rushlight.rules.parts.odd.Deprivation;
import rushlight.rules.parts.odd.Detachments;
import rushlight.rules.parts.odd.FullPack;
import rushlight.rules.parts.odd.HighestDie;
import rushlight.rules.parts.odd.HitProtection;
import rushlight.rules.parts.odd.OddFoes;
import rushlight.rules.parts.odd.SaveToActFirst;
import rushlight.rules.parts.odd.Score;
import rushlight.rules.parts.odd.Scores;
import rushlight.rules.parts.odd.ShortRest;
import rushlight.rules.parts.odd.Slots;
import rushlight.rules.parts.odd.Tending;
import rushlight.rules.parts.odd.WeekOfRest;
import rushlight.rules.table.Against;
import rushlight.rules.table.Coinage;
import rushlight.rules.table.Gear;

/** The parts that make up Odd B/X. */
public final class OddBx {
  public static final Scores SCORES = Scores.named("STR", "DEX", "WIL", "save");

  static final Score STR = SCORES.body();
  static final Score DEX = SCORES.agility();
  static final Score WIL = SCORES.mind();

  public static final Ruleset RULESET =
      new Ruleset(
          "oddbx",
          "Odd B/X",
          "The seven classes, levels and spells of B/X, with attacks that always hit.",
          "Odd B/X is “My OSR System”, whose author we could not trace. It builds on B/X, Into the Odd, and Cairn by Yochai Gal (CC BY-SA 4.0).",
          OddBx::parts);

  private OddBx() {}

  private static List<Part> parts() {
    List<Gear> gear = Staples.priceList("oddbx/arms.csv");
    Arms arms = new Arms(gear);
    return Staples.game(
        gear,
        Coinage.GOLD,
        SCORES,
        new Armour(),
        new Levels(),
        new Experience(),
        new Classes(),
        new Making(new Outfit(gear)),
        new Gifts(),
        new Thievery(),
        new Noticing(),
        new HighestDie(),
        new HitProtection(SCORES, Armour::flat).borrowed(),
        new Detachments(),
        new SaveToActFirst(DEX),
        new Ambush(),
        arms,
        new WeaponSkill(arms),
        new Slots(),
        new StrongBack(),
        new FullPack(),
        new Deprivation(),
        new Tending().borrowed(),
        new ShortRest().borrowed(),
        new WeekOfRest(SCORES),
        new SpellBook(),
        new Preparing(),
        new Casting(),
        new PlainSpells(WIL, Against.SPELL, new StrengthCure()),
        new Turning(Magic::pray),
        new Magic(),
        new Growth(),
        new OddFoes(SCORES),
        new Ghouls(),
        OddFoes.morale(WIL),
        Exploration.USUAL,
        Reaction.USUAL,
        Luck.EVEN.borrowed(),
        Extras.mixer(Fittings.of("oddbx", SCORES, Progress.BY_CLASS)));
  }
}
