package rushlight.mechanics.party;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.Parameter;
import org.junit.jupiter.params.ParameterizedClass;
import org.junit.jupiter.params.provider.MethodSource;
import rushlight.engine.api.Ruleset;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.gear.Gear;
import rushlight.mechanics.gear.Shop;
import rushlight.mechanics.time.Time;
import rushlight.modules.goals.Goal;
import rushlight.modules.goals.PartyGoals;
import rushlight.modules.odd.Armour;
import rushlight.testing.Playtest;

@ParameterizedClass
@MethodSource("rushlight.rulesets.ContractTest#rulesets")
class FollowersTest {
  @Parameter Ruleset ruleset;
  private Playtest table;
  private Party party;
  private Creature master;

  @BeforeEach
  void rollAMaster() {
    table = new Playtest(ruleset);
    party = table.scene().party();
    master = table.rolledCharacter("Ash");
    table.set(master, Shop.COINS, 20);
  }

  @Test
  void aHirelingIsRunByTheirMastersPlayerAndFightsWhileAMuleKeepsOut() {
    var pike = hire("torchbearer");
    table.act(Hiring.ADD_ANIMAL, party).with(Hiring.BEAST, "mule").withAnyDice();
    var mule = table.newest(Creature.KIND);
    var goblin = table.foe("goblin");
    table.startFight().withAnyDice();

    assertThat(List.of(pike.seat(), mule.seat())).containsOnly("Ash");
    assertThat(table.sheet(pike)).startsWith("Torchbearer · with " + master);
    assertThat(List.of(pike.get(Vitals.HP), mule.get(Vitals.HP))).allMatch(hp -> hp > 0);
    assertThat(List.of(pike.get(Creature.SHARE), mule.get(Creature.SHARE))).containsExactly(50, 0);
    assertThat(table.scene().fight().fighters()).contains(pike, goblin).doesNotContain(mule);
    assertThat(mule.owes()).isFalse();
    assertThat(table.sheet(mule)).doesNotContain("XP", "Sanity", "Karma", "Level");
  }

  @Test
  void wagesFallDueEachMidnightForThoseWithTheParty() {
    var pike = hire("");
    table.pass(Time.Span.HOUR).withAnyDice();
    assertThat(pike.get(Wages.OWED)).isZero();
    table.pass(Time.Span.WEEK).withAnyDice();
    table.press("Mark as away", pike).now();
    table.pass(Time.Span.NIGHT).withAnyDice();
    assertThat(pike.get(Wages.OWED)).isEqualTo(14);

    table.arrange(step -> step.set(master, Shop.CHANGE, 0));
    table.set(master, Shop.COINS, 13);
    table.press("Pay", pike).isRefused("Pike’s wage costs 14");
    table.set(master, Shop.COINS, 20);
    assertThat(table.buttons(party, Playtest.player("Briar"))).doesNotContain("Pay wages");
    table.press("Pay wages", party).by(Playtest.player("Ash")).now();
    assertThat(List.of(master.get(Shop.COINS), pike.get(Wages.OWED))).containsExactly(6, 0);
  }

  @Test
  void aWageThatThePartyCannotPayIsRefusedInAProperSentence() {
    var pike = hire("");
    table.set(pike, Wages.OWED, 14);
    table.set(master, Creature.STANDING, Creature.Standing.AWAY);

    table.press("Pay wages", party).isRefused(", and the party has 0");
  }

  @Test
  void loyaltyHoldsOnTwoDiceAtOrUnderIt() {
    var pike = hire("");
    table.set(pike, Service.LOYALTY, 8);
    table.press("Test loyalty", pike).rolling(4, 4);
    table.press("Test loyalty", pike).rolling(4, 5);
    assertThat(table.log()).containsSubsequence("loyalty holds", "loyalty fails");
  }

  @Test
  void aPromotedHirelingKeepsTheirNameAndGearAndLosesTheirWage() {
    var pike = hire("veteran (1)");
    var locket = table.give(pike, "Locket");
    table
        .press("Make a character of them", pike)
        .by(Playtest.REFEREE)
        .with(Characters.AT_RANDOM, true)
        .withAnyDice();

    assertThat(party.characters()).containsExactly(master, pike);
    assertThat(pike.name()).isEqualTo("Pike");
    assertThat(pike.items()).contains(locket);
    assertThat(List.of(pike.get(Creature.SHARE), pike.get(Wages.WAGE), pike.get(Armour.NATURAL)))
        .containsExactly(100, 0, 0);
    assertThat(pike.get(Vitals.HP)).isPositive().isEqualTo(pike.get(Vitals.MOST_HP));
    table.undo(table.entry("a hireling no longer"));
    assertThat(pike.isFollower()).isTrue();
  }

  @Test
  void anOverloadedPorterCanBePromotedAndAMuleCarriesWhatTheyCouldNot() {
    var pike = hire("porter");
    table.act(Hiring.ADD_ANIMAL, party).with(Hiring.BEAST, "mule").withAnyDice();
    var mule = table.newest(Creature.KIND);
    table.arrange(
        step ->
            IntStream.range(0, 25)
                .forEach(
                    n ->
                        List.of(pike, mule).forEach(who -> Gear.plain("Ingot").giveTo(step, who))));

    assertThat(table.game().rules().describe(mule).tags()).isEmpty();
    assertThat(mule.ask(new Vitals.Usable(mule))).isPositive();
    table
        .press("Make a character of them", pike)
        .by(Playtest.playerOf(master))
        .with(Characters.AT_RANDOM, true)
        .withAnyDice();
    assertThat(party.characters()).contains(pike);
  }

  @Test
  void thePartysPursePaysThoseWhoseMasterIsGone() {
    var pike = hire("");
    table.pass(Time.Span.NIGHT).withAnyDice();
    table.set(master, Creature.FOOTING, Creature.Footing.DEAD);
    table.set(party, Shop.COINS, 5);
    table.press("Pay wages", party).now();
    assertThat(List.of(party.get(Shop.COINS), pike.get(Wages.OWED))).containsExactly(3, 0);
  }

  @Test
  void everyGameHasPartyGoals() {
    table
        .press("Set a party goal", party)
        .by(Playtest.player("Ash"))
        .with(PartyGoals.AIM, "Ring the bell")
        .now();
    assertThat(table.sheet(party)).contains("Ring the bell");
    table.press("Complete", table.newest(Goal.KIND)).now();
    assertThat(table.sheet(party)).doesNotContain("Ring the bell");
  }

  private Creature hire(String what) {
    table
        .act(Hiring.HIRE, party)
        .with(Hiring.TRADE, what)
        .with(Hiring.NAME, "Pike")
        .with(Wages.WAGE, 2)
        .withAnyDice();
    return table.newest(Creature.KIND);
  }
}
