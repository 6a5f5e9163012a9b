package rushlight.rulesets.osehouse;

import java.util.Optional;
import rushlight.engine.api.Answer;
import rushlight.engine.state.Field;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.engine.things.Quality;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.combat.Attacks;
import rushlight.text.Message;

/** One way of attacking: with a weapon or bare hands, in melee or from afar. */
record AttackMode(Creature who, Optional<Item> weapon, boolean ranged) {
  static final Field<Integer> MAGIC =
      Field.number("osehouse.magic", "Bonus to hit and damage", -5, 5);

  static AttackMode of(Attack attack) {
    return new AttackMode(attack.attacker(), attack.weapon(), attack.is(Attack.RANGED));
  }

  /** What a creature would do with the weapon that it has ready. */
  static AttackMode readiedBy(Creature who) {
    Optional<Item> weapon = Attacks.readied(who).stream().findFirst();
    return new AttackMode(who, weapon, weapon.filter(it -> it.is(Item.RANGED)).isPresent());
  }

  /** Adds the bonuses that count both to hit and for damage. */
  Answer<Integer> addTo(Answer<Integer> soFar) {
    int magic = weapon.map(it -> it.get(MAGIC)).orElse(0);
    return Answer.plus(ability().addTo(soFar, who), magic, Message.of("weapon"));
  }

  private Ability ability() {
    boolean thrown = weapon.filter(it -> !it.is(Item.RANGED) || it.has(Quality.SPLASH)).isPresent();
    boolean stronger = Ability.PHYS.modifier(who) > Ability.DEX.modifier(who);
    return !ranged || (thrown && stronger) ? Ability.PHYS : Ability.DEX;
  }
}
