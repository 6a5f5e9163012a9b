package rushlight.rulesets.oddhouse;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Item;
import rushlight.mechanics.combat.Attacks;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.chaos.ChaosMagic;
import rushlight.modules.vancian.UniqueSpell;
import rushlight.rulesets.common.CoreParts;
import rushlight.testing.Playtest;

class OddHouseMakingTest extends OddHouseTable {
  private Creature begin() {
    table.press("Make one step by step", table.scene().party()).by(Playtest.player("Ash")).now();
    return table.newest(Creature.KIND);
  }

  private Creature withBackground(String background) {
    Creature who = begin();
    table.press("Human", who).rolling(4, 4, 4, 4, 4, 4, 4, 4, 4, 3);
    table.press("Take this background", who).with(Making.BACKGROUND, background).now();
    return who;
  }

  @ParameterizedTest
  @CsvSource({
    "Human, 1 2 3 2 3 4 3 4 5 2, 6, 9, 12",
    "Dwarf, 12 1 2 3 4 5 2, 18, 3, 12",
    "Half-orc, 12 1 2 3 4 5 2, 18, 3, 12",
    "Hobbit, 1 2 11 3 4 5 2, 3, 17, 12",
    "Elf, 1 2 11 10 2, 3, 17, 16",
    "Gnome, 1 2 11 10 2, 3, 17, 16",
    "Ogre, 3 1 2 3 4 2, 15, 3, 7",
    "Sentient ape, 3 1 2 3 4 2, 15, 3, 7"
  })
  void eachAncestryRollsItsOwnDice(String ancestry, String faces, int str, int dex, int wil) {
    Creature who = begin();
    table
        .press(ancestry, who)
        .rolling(Stream.of(faces.split(" ")).mapToInt(Integer::parseInt).toArray());

    assertThat(OddHouse.SCORES.all()).map(it -> who.get(it.now())).containsExactly(str, dex, wil);
    assertThat(who.get(Vitals.HP)).isEqualTo(2);
  }

  @Test
  void aBackgroundAndAPackOnThreeDiceFinishACharacter() {
    Creature who = withBackground("Rat-catcher");
    assertThat(buttons(who)).doesNotContain("Join the party");
    table.press("Take this pack", who).rolling(3, 3, 4, 1, 2, 3);
    table.press("Join the party", who).now();

    assertThat(table.sheet(who))
        .contains(
            "Rat-catcher",
            "sewers, traps",
            "Sword (d6)",
            "Armour: 1",
            "5 of 12 items",
            "Coins: 60");
  }

  @Test
  void everyOneOfTheSixteenPacksCanBeAgreedAndHoldsAWeapon() {
    List<String> packs =
        CoreParts.ideas("oddhouse/packs").builtIn().entries().stream()
            .map(it -> it.split(":")[0])
            .toList();
    assertThat(packs).hasSize(16);
    for (String pack : packs) {
      Creature who = withBackground("Mason");
      table.press("Take this pack", who).with(Making.PACK, pack).rolling(1, 1, 1);
      assertThat(Attacks.readied(who)).as(pack).hasSize(1);
      assertThat(Load.of(who).excess().toString()).isEmpty();
      table.press("Discard this character", who).now();
    }
  }

  @Test
  void aPlayerMayWriteABackground() {
    Creature who = begin();
    table.press("Ogre", who).withAnyDice();
    table.press("Take this background", who).with(Making.OWN, "eel farmer").now();

    assertThat(who.get(Making.BACKGROUND)).isEqualTo("Eel farmer");
  }

  @Test
  void oneClickMakesSomeoneArmedAndNotDeprived() {
    for (int i = 0; i < 40; i++) {
      Creature who = table.rolledCharacter("Player " + i);
      assertThat(who.isInPlay()).isTrue();
      assertThat(Attacks.readied(who)).hasSize(1);
      assertThat(usableHp(who)).isBetween(1, 6);
    }
  }

  @Test
  void theWeakLeaveWhatTheyCannotCarry() {
    Creature who = begin();
    table.press("Hobbit", who).rolling(1, 1, 6, 3, 3, 3, 4);
    table.press("Take this background", who).with(Making.BACKGROUND, "Beggar").now();
    table.press("Take this pack", who).rolling(3, 3, 4, 1, 1, 1);

    assertThat(who.items()).map(Item::name).containsExactly("Sword", "Rations", "Whistle");
  }

  @Test
  void aVancianWizardStartsWithOneSpellAndAChaosWizardWithOneDie() {
    Creature vancian = withBackground("Vancian wizard");
    Creature chaotic = withBackground("Chaos wizard");

    assertThat(UniqueSpell.inMind(vancian))
        .singleElement()
        .matches(it -> it.artifact().isPresent());
    assertThat(table.sheet(vancian)).doesNotContain("casting dice");
    assertThat(table.sheet(chaotic)).contains("casting dice: d6").doesNotContain("in mind");
  }

  @ParameterizedTest
  @CsvSource({"CHAOS, Vancian wizard", "VANCIAN, Chaos wizard"})
  void aTableMayUseOneKindOfMagic(Wizardry.Systems systems, String barred) {
    table.option(Wizardry.SYSTEMS, systems);
    Creature who = begin();
    table.press("Elf", who).withAnyDice();

    table
        .press("Take this background", who)
        .with(Making.BACKGROUND, barred)
        .isRefused("no longer on offer");
    assertThat(table.sheet(who)).doesNotContain(barred);
  }

  @ParameterizedTest
  @CsvSource({
    "WIL, STR, DEX, WIL",
    "CHA, STR, DEX, CHA",
    "MOX, STR, DEX, MOX",
    "MOXY, GUTS, NERVES, MOXY"
  })
  void theTableNamesTheScores(ScoreNames.Names names, String body, String agility, String mind) {
    table.option(ScoreNames.NAMES, names);
    table.save(haans, WIL).rolling(3);

    assertThat(table.sheet(haans)).contains(body + ": 12", agility + ": 12", mind + ": 12");
    assertThat(table.log()).contains("passes a " + mind + " save");
  }

  @Test
  void aStepOfReputationAddsHpAndRaisesEachScoreOnARollOverIt() {
    score(haans, WIL, 18);
    table.press("End an expedition", table.scene().party()).rolling(4, 13, 12, 20);

    assertThat(OddHouse.SCORES.all()).map(it -> haans.get(it.most())).containsExactly(13, 12, 18);
    assertThat(table.sheet(haans)).contains("Reputation: Professional", "HP: 7");
  }

  @Test
  void eachKindOfWizardHasAButtonAmongTheBackgrounds() {
    Creature who = begin();
    table.press("Elf", who).withAnyDice();
    assertThat(buttons(who)).containsOnlyOnce("Be a Vancian wizard", "Be a Chaos wizard");

    table.press("Be a Chaos wizard", who).now();

    assertThat(table.sheet(who)).contains("Elf Chaos wizard", "casting dice: d6");
  }

  @Test
  void theRefereeMakesAWizardOfSomeoneInPlay() {
    assertThat(buttons(haans)).noneMatch(it -> it.contains("wizard"));

    table.press("Make a Vancian wizard", haans).now();
    table.press("Make a Chaos wizard", haans).now();

    assertThat(table.sheet(haans)).contains("1 of 1 in mind", "casting dice: d6");
    assertThat(haans.get(ChaosMagic.SCHOOL)).isNotEmpty();
  }
}
