package rushlight.rulesets.harrow;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.engine.things.Creature;
import rushlight.mechanics.combat.Attack;
import rushlight.modules.odd.Armour;
import rushlight.testing.Playtest;

class WhileWoundedTest extends HarrowTable {
  @Test
  void aFeatureEnhancesAttacksOnlyWhileWounded() {
    var foe = bandit("Sword");
    enrage(wren);
    table.attack(wren, foe).rolling(1);
    assertThat(lastDamageDie()).isEqualTo(4);
    wound(wren, 1);
    table.attack(wren, foe).rolling(1);
    assertThat(lastDamageDie()).isEqualTo(12);
    assertThat(table.log()).contains("Cornered rat, enhanced");
  }

  @Test
  void aFoesFeatureIsNotNamedToThePlayers() {
    var foe = bandit("Sword");
    enrage(foe);
    wound(foe, 1);
    table.attack(foe, wren).rolling(1);
    assertThat(table.log(Playtest.playerOf(wren)))
        .contains("enhanced")
        .doesNotContain("Cornered rat");
  }

  @Test
  void wornArmourGainsItsPointAndLosesItAgain() {
    table.edit(shield, WhileWounded.EFFECT, "ARMOUR").now();
    assertThat(Armour.of(wren).value()).isEqualTo(1);
    wound(wren, 2);
    assertThat(Armour.of(wren).value()).isEqualTo(2);
    table.press("Take off", shield).now();
    assertThat(Armour.of(wren).value()).isZero();
  }

  @Test
  void aWeaponEnhancesOnlyItsOwnAttacks() {
    var foe = bandit("Sword");
    table.give(wren, "Sword");
    var dagger = table.give(wren, "Dagger");
    table.edit(dagger, WhileWounded.EFFECT, "ENHANCED_ATTACKS").now();
    wound(wren, 1);
    table.attack(wren, foe).rolling(1);
    assertThat(lastDamageDie()).isEqualTo(6);
    table.attack(wren, foe).with(Attack.WEAPON, dagger.id()).rolling(1);
    assertThat(lastDamageDie()).isEqualTo(12);
  }

  @Test
  void aNoteSaysWhetherItApplies() {
    table.edit(shield, WhileWounded.NOTE, "it hums").now();
    assertThat(table.sheet(wren)).contains("while Wounded: it hums");
    wound(wren, 1);
    assertThat(table.sheet(wren)).contains("in force: it hums");
  }

  private void enrage(Creature who) {
    table
        .act(Features.ADD, who)
        .with(Features.NAME, "Cornered rat")
        .with(WhileWounded.EFFECT, WhileWounded.Effect.ENHANCED_ATTACKS)
        .now();
  }

  private int lastDamageDie() {
    return table.entry("Wren hits").faces().get(0).sides();
  }
}
