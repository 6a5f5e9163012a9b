package rushlight.rulesets.cairn;

import java.util.List;
import rushlight.data.Extras;
import rushlight.data.Staples;
import rushlight.rules.Part;
import rushlight.rules.Ruleset;
import rushlight.rules.explore.EventDie;
import rushlight.rules.explore.Exploration;
import rushlight.rules.fight.Reaction;
import rushlight.rules.mix.Extra;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.parts.Kit;
import rushlight.rules.parts.Luck;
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
import rushlight.rules.table.Coinage;
import rushlight.rules.table.Gear;

/** The parts that make up Cairn. */
public final class Cairn {
  static final Scores SCORES = Scores.named("STR", "DEX", "WIL", "save");
  static final Score STR = SCORES.body();
  static final Score DEX = SCORES.agility();
  static final Score WIL = SCORES.mind();

  public static final Ruleset RULESET =
      new Ruleset(
          "cairn",
          "Cairn",
          "No classes or levels: ten slots, Fatigue, and scars that make you stronger.",
          "Cairn is by Yochai Gal (CC BY-SA 4.0). These are the core rules of its second edition.",
          Cairn::parts);

  private static final List<String> DUNGEON_EVENTS =
      List.of(
          "Encounter: something turns up",
          "Sign: a trace of something nearby",
          "Environment: the place changes, or gets worse",
          "Loss: a light or a running spell gives out, and must be seen to",
          "Exhaustion: they rest and you roll again, or each takes a Fatigue or eats a ration",
          "");

  private Cairn() {}

  private static List<Part> parts() {
    List<Gear> gear = Staples.priceList("cairn/arms.csv");
    return Staples.game(
        gear,
        Coinage.GOLD,
        SCORES.original(),
        new Armour().original(),
        new Making(Staples.ideas("cairn/backgrounds", "Backgrounds"), new Kit(gear, Making::room)),
        new Kettlewright(),
        new HighestDie().original(),
        new TwoWeapons(),
        new HitProtection(SCORES, Armour::flat).original(),
        new Harm(),
        Extra.SCARS.optional(Extras.scars(SCORES, true).original()),
        new Panic(),
        new Detachments().borrowed(),
        Detachments::blasting,
        new Slots().original(),
        new FullPack().original(),
        new Pack(),
        new Deprivation().original(),
        new Spellbooks(),
        new Tending().original(),
        new ShortRest(),
        new WeekOfRest(SCORES).original(),
        new SaveToActFirst(DEX).original(),
        new OddFoes(SCORES),
        OddFoes.morale(WIL).original(),
        new Exploration(new EventDie(DUNGEON_EVENTS), 0).original(),
        Reaction.USUAL.original(),
        new Luck("Die of fate", Luck.EVEN.reading()),
        Extras.mixer(Fittings.of("cairn", SCORES, Progress.BY_GOALS)));
  }
}
