package rushlight.view.table;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Group;
import rushlight.mechanics.combat.Aim;
import rushlight.mechanics.combat.Attack;
import rushlight.mechanics.combat.Initiative;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;
import rushlight.text.Language;
import rushlight.view.PageContext;
import rushlight.view.SeatViewBuilder;
import rushlight.view.cache.ViewCache;

class TurnMarkerTest extends HosrTable {
  private final Viewer player = Playtest.playerOf(thorn);

  @Test
  void aHiddenFoesTurnLeavesNoGapInThePlayersMarker() {
    table.foe("goblin");
    aimAtThorn(table.hiddenFoe("wolf"));
    table.option(Initiative.METHOD, Initiative.Method.SINGLY);
    table.startFight().rolling(4, 2, 6);
    List<String> seen = new ArrayList<>();
    for (int turn = 0; turn < 5; turn++) {
      seen.add(marker(player).heading().toString());
      table.nextTurn().now();
    }

    assertThat(seen)
        .containsExactly(
            "Initiative",
            "Round 1 · Thorn",
            "Round 1 · Goblin",
            "Round 1 · Goblin",
            "Round 2 · Thorn");
    assertThat(table.log(player)).doesNotContainIgnoringCase("wolf");
  }

  @Test
  void aHiddenFoeWithNoTargetHoldsUpNoTurn() {
    Creature goblin = table.foe("goblin");
    table.hiddenFoe("wolf");
    startWithTheParty();
    table.damage(goblin, 99).now();

    table.nextTurn().now();

    assertThat(active()).isEqualTo("2 The party");
    assertThat(table.log(player)).doesNotContain("Foes to act");
  }

  @Test
  void theTurnOfAHiddenFoeAmongTheFallenIsSecretAndEndsIfItLosesItsTarget() {
    Creature goblin = table.foe("goblin");
    Creature wolf = table.hiddenFoe("wolf");
    aimAtThorn(wolf);
    startWithTheParty();
    table.damage(goblin, 99).now();

    table.nextTurn().now();

    assertThat(active()).isEqualTo("1 Foes");
    assertThat(marker(player).heading().toString()).isEqualTo("Round 1 · The party");
    assertThat(table.log(player)).doesNotContain("Foes to act");
    table.act(Aim.CHOOSE, wolf).with(Attack.TARGET, "").now();
    assertThat(active()).isEqualTo("2 The party");
  }

  @Test
  void foesWhoAreAllHiddenAsAFightStartsGetTheirFirstTurn() {
    table.hiddenFoe("wolf");
    startWithTheParty();

    table.nextTurn().now();

    assertThat(active()).isEqualTo("1 Foes");
  }

  private TurnMarker marker(Viewer by) {
    var cache = new ViewCache(table.game(), new PageContext("", "", List.of(), Set.of()));
    return TurnMarker.of(new SeatViewBuilder(cache, by, Language.ENGLISH));
  }

  private void aimAtThorn(Creature foe) {
    table.act(Aim.CHOOSE, foe).with(Attack.TARGET, thorn.id()).now();
  }

  @Test
  void refereeAndPlayersSeeOneOrderThroughFiveRoundsOfRerolls() {
    table.foes("goblin ×3");
    table.option(Initiative.METHOD, Initiative.Method.SINGLY);
    table.option(Initiative.TIMING, Initiative.Timing.EACH_ROUND);
    table.startFight().withAnyDice();
    Set<List<Group>> orders = new HashSet<>();
    while (fight.round() <= 5) {
      assertThat(marker(player)).isEqualTo(marker(Playtest.REFEREE));
      orders.add(fight.groups());
      table.nextTurn().withAnyDice();
    }

    assertThat(orders).hasSizeGreaterThan(1);
  }

  @Test
  void eachGroupActsOnceARoundHoweverTheOrderChanges() {
    table.foes("goblin, wolf");
    table.option(Initiative.METHOD, Initiative.Method.SINGLY);
    table.option(Initiative.TIMING, Initiative.Timing.ONCE);
    table.startFight().rolling(6, 4, 2);
    List<Group> groups = fight.groups();
    table.nextTurn().now();

    table.press("Re-roll", groups.get(0)).rolling(1);
    table.press("Re-roll", groups.get(2)).rolling(5);

    assertThat(marker(player).next()).contains(groups.get(2));
    List<String> turns = new ArrayList<>();
    for (int turn = 0; turn < 4; turn++) {
      table.nextTurn().now();
      turns.add(active());
    }
    assertThat(turns).containsExactly("1 Wolf", "2 Wolf", "2 Goblin", "2 Thorn");
  }
}
