package rushlight.rulesets.osehouse;

import rushlight.engine.api.Chapter;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.things.Item;
import rushlight.mechanics.gear.Gear;
import rushlight.text.Message;

/** Gives a "sword +1" or a "+2 shield" the bonus that its name says. */
final class MagicArms implements Part {
  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.GEAR,
        "Magic weapons and armour",
        Rule.borrowed(
            "A magic weapon adds its bonus to hit and to damage. Magic armour adds its bonus to AC."));
    rules.after(
        Gear.Issued.class, (step, issued) -> enchant(step, issued.item(), issued.gear().bonus()));
  }

  private static void enchant(Step step, Item item, int bonus) {
    if (item.isWeapon()) {
      step.set(
          item,
          AttackMode.MAGIC,
          AttackMode.MAGIC.type().parse(Integer.toString(bonus), Message.of("A weapon's bonus")));
    } else if (item.isArmour()) {
      step.add(item, Item.ARMOUR, bonus);
    }
  }
}
