package rushlight.rulesets.osehouse;

import java.util.List;
import java.util.stream.Collectors;
import rushlight.data.Extras;
import rushlight.data.Staples;
import rushlight.rules.Part;
import rushlight.rules.Ruleset;
import rushlight.rules.explore.Exploration;
import rushlight.rules.mix.Fittings;
import rushlight.rules.mix.Progress;
import rushlight.rules.parts.Ammunition;
import rushlight.rules.parts.bx.Casting;
import rushlight.rules.parts.bx.Cure;
import rushlight.rules.parts.bx.Experience;
import rushlight.rules.parts.bx.Levels;
import rushlight.rules.parts.bx.PlainSpells;
import rushlight.rules.parts.bx.Preparing;
import rushlight.rules.parts.bx.SpellBook;
import rushlight.rules.parts.bx.Turning;
import rushlight.rules.table.Against;
import rushlight.rules.table.Coinage;

/** The parts that make up OSE House Rules. */
public final class OseHouse {
  static final Coinage MONEY = new Coinage("sp", "cp", 10);

  public static final Ruleset RULESET =
      new Ruleset(
          "osehouse",
          "OSE House Rules",
          "Attack rolls, five saves and eleven classes, on four scores and with no thief.",
          "OSE House Rules are from industrialpotato.net. They build on Old-School Essentials, by Gavin Norman.",
          OseHouse::parts);

  private OseHouse() {}

  private static List<Part> parts() {
    return Staples.game(
        Ware.LIST,
        MONEY,
        new Arranging(),
        new Making(),
        new Background(
            Staples.ideas("osehouse/skills", "Secondary skills"),
            Staples.ideas("osehouse/meetings", "Ways to meet the party"),
            Staples.ideas("osehouse/motives", "Reasons to adventure")),
        new FreeKit(),
        new Languages(Staples.ideas("osehouse/languages", "Languages")),
        new SkillTests(),
        new SavingThrows(),
        new Encounters(),
        new ArmourClass(),
        new AttackRolls(),
        new Ammunition(),
        new WeaponDice(),
        new MagicArms(),
        new Shields(),
        new Harm(),
        new DeathsDoor(),
        new Monsters(),
        new Lodging(),
        Exploration.USUAL,
        new Load(),
        new Features(),
        new Retinue(Staples.BESTIARY),
        new Arms(),
        new Fighter(Staples.ideas("osehouse/talents", "Fighters' talents")),
        new HealingHands(),
        new Magic(),
        new SpellBook(),
        new Preparing(),
        new Casting(),
        new PlainSpells(SavingThrow.SPELLS, Against.FIRE_OR_LIGHTNING, Cure.OF_HP),
        new Turning(Turning.ON_TWO_DICE),
        new Levels(),
        new Experience(),
        new Advancement(),
        new HitPoints(),
        Extras.mixer(fittings()));
  }

  private static Fittings fittings() {
    return Fittings.of(
            "osehouse", Ability.ALL.stream().map(Ability::aptitude).toList(), Progress.BY_CLASS)
        .spelling(Ability.ALL.stream().collect(Collectors.toMap(Ability::label, Ability::id)));
  }
}
