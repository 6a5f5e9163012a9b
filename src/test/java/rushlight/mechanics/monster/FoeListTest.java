package rushlight.mechanics.monster;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import rushlight.engine.state.Entity;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prep;
import rushlight.mechanics.combat.Morale;
import rushlight.mechanics.party.Hiring;
import rushlight.mechanics.prep.Encounter;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;
import rushlight.text.Message;

class FoeListTest extends HosrTable {
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          goblin x4 and ogre                 | Goblin ×4 and Ogre
          Three goblins, an ogre, and a wolf.| Goblin ×3, Ogre and Wolf
          2 orcs + ogre & a pair of wolves   | Orc ×2, Ogre and Wolf ×2
          Orcs (6); Skeletons: 2             | Orc ×6 and Skeleton ×2
          goblinx2                           | Goblin ×2
          goblin (x2)                        | Goblin ×2
          2 Rats, Giant                      | Giant rat ×2
          Rat, Giant x2, ogre                | Giant rat ×2 and Ogre
          tiger, tiger beetle                | Tiger and Tiger beetle
          2 owlbears, 2 lizardmen            | Owl bear ×2 and Lizard man ×2
          **Gray Ooze**, doppelganger        | Grey ooze and Doppelgänger
          2 pegasi, 2 cyclopes               | Pegasus ×2 and Cyclops ×2
          two dozen rats, 1 dozen orcs       | Rat ×24 and Orc ×12
          twenty-five goblins, thirty orcs   | Goblin ×25 and Orc ×30
          a pack of 5 wolves                 | Wolf ×5
          Veteran (2)                        | Veteran
          2 air elementals (lesser)          | Air elemental ×2
          """)
  void aListIsReadAsRefereesAndAdventuresWriteIt(String typed, String foes) {
    adding(typed).now();

    assertThat(onTheTable()).isEqualTo(foes);
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "goblin x4, ogre (hidden)",
        "goblin x4, hidden ogre",
        "goblin x4, ogre, hidden",
        "goblin x4 and an ogre in hiding",
        "goblin x4, ogre [Hidden] x1",
        "goblin x4, ogre (leader, hidden)."
      })
  void aFoeThatIsMarkedAsHiddenIsHidden(String typed) {
    adding(typed).now();

    assertThat(fight.foes().get(4).get(Monster.HIT_DICE)).isEqualTo(4);
    assertThat(table.log(Playtest.playerOf(thorn))).endsWith("Goblin ×4 in sight\n");
  }

  @Test
  void aLeaderIsMarkedInAddFoesAsInAnEncounter() {
    adding("2 goblins led by a hobgoblin").now();

    assertThat(fight.foes()).map(foe -> foe.is(Morale.LEADS)).containsExactly(false, false, true);
  }

  @ParameterizedTest
  @CsvSource({
    "2-8 goblins, 2d4",
    "1–6 goblins, d6",
    "goblins (1D4 + 1), d4+1",
    "1 to 4 goblins, d4",
    "1 or 2 goblins, d2",
    "2-5 goblins, d4+1"
  })
  void aRangeIsTheDiceThatRollIt(String typed, String dice) {
    preparing(typed).now();

    assertThat(table.newest(Encounter.KIND).summary()).hasToString(dice + " × Goblin");
  }

  @Test
  void eachUnknownNameIsAskedAboutAndEachAnswerIsKept() {
    Playtest.Act add = adding("3 gobilns (hidden), mud cultist, ogre");
    assertThat(add.question().question().toString()).isEqualTo("“gobilns” is not in the bestiary.");

    add.answering("Goblin").answering("Make it up").now();

    assertThat(onTheTable()).isEqualTo("Goblin ×3, Mud cultist and Ogre");
    assertThat(fight.foes()).filteredOn(Creature::isHidden).hasSize(3);
  }

  @ParameterizedTest
  @CsvSource({
    "giant spider, Crab spider",
    "dragon, Black dragon",
    "tunnel orcs, Orc",
    "skel, Skeleton"
  })
  void theLikeliestMonsterIsOfferedFirst(String typed, String first) {
    assertThat(adding(typed).question().answers().get(0).label().toString()).isEqualTo(first);
  }

  @Test
  void wordsThatAreNoFoeCanBeLeftOut() {
    adding("2 orcs with rusty spears").answering("Leave it out").now();

    assertThat(onTheTable()).isEqualTo("Orc ×2");
  }

  @Test
  void aFoeIsMadeUpBySayingSo() {
    adding("2 wolves and Lord of Ash and Bone (new)").now();

    assertThat(onTheTable()).isEqualTo("Wolf ×2 and Lord of Ash and Bone");
  }

  @Test
  void aPluralWithNoNumberAndANameWithSeveralEntriesAreAskedAbout() {
    adding("goblins").answering("4").now();
    adding("hydra").answering("Hydra (9)").now();

    assertThat(onTheTable()).isEqualTo("Goblin ×4 and Hydra");
    assertThat(fight.foes().get(4).get(Monster.HIT_DICE)).isEqualTo(9);
  }

  @ParameterizedTest
  @ValueSource(strings = {"some wolves", "a few wolves", "a pack of wolves"})
  void aVagueNumberIsAskedAbout(String typed) {
    adding(typed).answering("4").now();

    assertThat(onTheTable()).isEqualTo("Wolf ×4");
  }

  @Test
  void someOfAKindCanBeHidden() {
    adding("3 orcs (1 hidden), 2 ogres (two hidden)").now();

    assertThat(fight.foes())
        .map(Creature::isHidden)
        .containsExactly(false, false, true, true, true);
  }

  @Test
  void diceThatBringNobodyAreNotRefusedAndRolledAgain() {
    adding("d4-1 goblins, ogre").rolling(1);

    assertThat(onTheTable()).isEqualTo("Ogre");
  }

  @Test
  void encountersHirelingsAndAnimalsAskTheSameQuestion() {
    List<Playtest.Act> boxes =
        List.of(
            preparing("wulf"),
            table.act(Hiring.HIRE, table.scene().party()).with(Hiring.TRADE, "wulf"),
            table.act(Hiring.ADD_ANIMAL, table.scene().party()).with(Hiring.BEAST, "wulf"));

    assertThat(boxes)
        .map(box -> box.question().answers().get(0).label().toString())
        .containsOnly("Wolf");
  }

  @Test
  void severalAnimalsOrHirelingsAreTakenOnAtOnce() {
    table.act(Hiring.ADD_ANIMAL, table.scene().party()).with(Hiring.BEAST, "2 mules").withAnyDice();
    table.act(Hiring.HIRE, table.scene().party()).with(Hiring.TRADE, "3 men-at-arms").withAnyDice();

    assertThat(table.scene().party().present()).filteredOn(Creature::isFollower).hasSize(5);
  }

  private Playtest.Act adding(String typed) {
    return table.act(Foes.ADD, fight).with(Foes.WHAT, typed);
  }

  private Playtest.Act preparing(String typed) {
    return table
        .press("Prepare an encounter", Prep.of(table.scene(), Prep.ENCOUNTERS))
        .with(Foes.WHAT, typed);
  }

  private String onTheTable() {
    return Message.tally(fight.foes().stream().map(foe -> foe.get(Entity.NAME)).toList())
        .toString();
  }
}
