package rushlight.rulesets.osehouse;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.bundled.BundledMonsters;
import rushlight.engine.api.ConfirmationNeeded;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.party.Hiring;
import rushlight.mechanics.party.Service;
import rushlight.modules.bx.Experience;
import rushlight.modules.bx.Levels;

class OseRetinueTest extends OseTable {
  private final Party party = table.scene().party();

  @Test
  void charismaFiveKeepsTwoRetainersOfLoyaltyFiveUnlessTheRefereeAllowsMore() {
    var fighter = hero("Fighter", 11, 11, 11, 5);
    table.act(Hiring.HIRE, party).withAnyDice();
    table.act(Hiring.HIRE, party).withAnyDice();
    assertThat(table.newest(Creature.KIND).get(Service.LOYALTY)).isEqualTo(5);

    assertThatThrownBy(table.act(Hiring.HIRE, party)::now).isInstanceOf(ConfirmationNeeded.class);
    table.act(Hiring.HIRE, party).with(ConfirmationNeeded.SURE, "yes").withAnyDice();
    assertThat(table.sheet(fighter)).contains("Retainers: 3 of 2, loyalty 5");
  }

  @Test
  void aHirelingTakesHalfAShareOfXpAndAMuleNone() {
    var fighter = hero("Fighter");
    table.act(Hiring.HIRE, party).withAnyDice();
    var hireling = table.newest(Creature.KIND);
    var mule = animal("mule", Creature.Role.MOUNT);
    table
        .act(Experience.AWARD, party)
        .with(Experience.AMOUNT, 300)
        .with(ConfirmationNeeded.SURE, "yes")
        .now();

    assertThat(Stream.of(fighter, hireling, mule).map(it -> it.get(Experience.XP)))
        .containsExactly(200, 100, 0);
  }

  @Test
  void anAdventurerWhoIsPromotedKeepsTheirClassAndRollsNothing() {
    hero("Fighter");
    table
        .act(Hiring.HIRE, party)
        .with(Hiring.ADVENTURER, true)
        .with(Hiring.NAME, "Pike")
        .withAnyDice();
    var pike = party.members().get(1);
    var characterClass = CharacterClass.of(pike).orElseThrow();
    table.press("Make a character of them", pike).now();

    assertThat(pike.isCharacter()).isTrue();
    assertThat(CharacterClass.of(pike)).contains(characterClass);
  }

  @Test
  void aBeastMasterStartsWithAnAnimalAndKeepsNoMoreHitDiceThanLevels() {
    var master = hero("Beast master");
    table.set(master, Retinue.FIRST_ANIMAL, "Giant ferret");
    table.arrange(step -> step.raise(new Characters.Finished(master)));
    var ferret = table.newest(Creature.KIND);
    assertThat(List.of(ferret.name(), ferret.seat(), Attacks.readied(ferret).get(0).dice()))
        .containsExactly("Giant ferret", "Ash", "d8");

    table.set(master, Levels.LEVEL, 2);
    assertThatThrownBy(() -> animal("wolf", Creature.Role.COMPANION))
        .isInstanceOf(ConfirmationNeeded.class);
    animal("mule", Creature.Role.MOUNT);
    table.set(master, Levels.LEVEL, 3);
    animal("wolf", Creature.Role.COMPANION);
    assertThat(table.sheet(master)).contains("3 of 3 HD kept");
  }

  @Test
  void everyFirstAnimalIsInTheBestiaryWithOneHitDie() {
    assertThat(Retinue.FIRST_ANIMAL.type().options())
        .allMatch(it -> BundledMonsters.BESTIARY.find(it.value()).orElseThrow().hitDice() == 1);
  }

  private Creature animal(String what, Creature.Role role) {
    table
        .act(Hiring.ADD_ANIMAL, party)
        .with(Hiring.BEAST, what)
        .with(Creature.ROLE, role)
        .withAnyDice();
    return table.newest(Creature.KIND);
  }
}
