package rushlight.rulesets.common;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Part;
import rushlight.engine.api.Ruleset;
import rushlight.engine.things.Creature;
import rushlight.mechanics.creature.Vitals;
import rushlight.mechanics.time.Time;
import rushlight.modules.chaos.ChaosMagic;
import rushlight.modules.luck.Mishaps;
import rushlight.modules.odd.Score;
import rushlight.modules.vancian.Vancian;
import rushlight.modules.wounds.Bleeding;
import rushlight.modules.wounds.Infection;
import rushlight.modules.wounds.Toll;
import rushlight.rulesets.harrow.Harrow;
import rushlight.rulesets.hosr.Hosr;
import rushlight.rulesets.osehouse.OseHouse;
import rushlight.testing.Playtest;
import rushlight.text.Message;

/** The parts that stand alone, in a game that they were not written for. */
class ExtrasTest {
  private static final Score VIGOR = Hosr.SCORES.body();
  private static final Score PRESENCE = Hosr.SCORES.mind();
  private static final List<Part> ADDED =
      List.of(
          new Mishaps(),
          new Bleeding(VIGOR),
          Infection.afterFalling(new Toll.Wasting(VIGOR.now()), Message.of("a point")),
          OptionalModules.scars(Hosr.SCORES, true),
          OptionalModules.vancian(PRESENCE, who -> 1),
          OptionalModules.chaosMagic(who -> 2),
          OptionalModules.sanity(who -> 5, Message.verbatim("5"), who -> false));
  private static final Ruleset MIXED = mix(Hosr.RULESET, ADDED);

  private final Playtest table = new Playtest(MIXED);
  private final Creature thorn = table.character("Thorn");

  ExtrasTest() {
    table.arrange(step -> Hosr.SCORES.all().forEach(score -> score.setMost(step, thorn, 12)));
    table.hp(thorn, 2);
  }

  @Test
  void scarsCanGrowHp() {
    table.give(thorn, "Leather armour");
    table.damage(thorn, 3).rolling(5);

    assertThat(thorn.get(Vitals.MOST_HP)).isEqualTo(5);
    assertThat(thorn.get(Vitals.HP)).isZero();
  }

  @Test
  void aScarDeprivesAsTheGameUnderstandsTheWord() {
    table.hp(thorn, 3);
    table.damage(thorn, 3).now();
    table.save(thorn, VIGOR).rolling(2, 19);

    assertThat(table.log()).contains("fails a Vigor test", "(knocked flat)");
  }

  @Test
  void theyFitAGameThatHasNoScores() {
    Playtest harrow =
        new Playtest(
            mix(
                Harrow.RULESET,
                List.of(
                    new Mishaps(),
                    OptionalModules.chaosMagic(who -> 1),
                    OptionalModules.sanity(who -> 6, Message.verbatim("6"), who -> false))));
    Creature ash = harrow.rolledCharacter("Ash");
    harrow.attack(ash, harrow.foe("goblin")).rolling(1, 3);
    harrow.set(ash, ChaosMagic.WIZARD, true);
    harrow.press("Cast a spell", ash).rolling(6, 2);
    harrow.press("Horror", harrow.scene().party()).rolling(6);

    assertThat(harrow.log()).contains("fumbles", "Minor peril", "Sanity damage resets to 1");
  }

  @Test
  void aMishapCanFollowAnAttackRoll() {
    Playtest ose = new Playtest(mix(OseHouse.RULESET, List.of(new Mishaps())));
    Creature ash = ose.character("Ash");
    ose.hp(ash, 5);
    ose.attack(ose.foe("goblin"), ash).rolling(20, 1, 1);

    assertThat(ash.get(Vitals.HP)).isEqualTo(5);
    assertThat(ose.log()).contains("Goblin’s spear breaks");
  }

  private static Ruleset mix(Ruleset game, List<Part> added) {
    return new Ruleset(
        "mixed",
        "Mixed",
        "",
        "",
        () -> Stream.concat(game.parts().get().stream(), added.stream()).toList());
  }

  @Test
  void theFallenBleedAndThenFester() {
    table.damage(thorn, 3).now();
    table.answerPrompt(thorn).rolling(20);
    table.pass(Time.Span.ROUND).now();
    table.press("Mark as tended", thorn).now();
    table.pass(Time.Span.NIGHT).rolling(1);

    assertThat(table.sheet(thorn)).contains("Vigor: 10", "Infected (−1 Vigor a night)", "HP: 0");
  }

  @Test
  void aCharacterMadeWithoutThemCanFumbleCastAndBreak() {
    table.give(thorn, "Sword");
    table.attack(thorn, table.foe("goblin")).rolling(1, 2);
    table.edit(thorn, ChaosMagic.WIZARD, "true").by(Playtest.REFEREE).now();
    table.press("Cast a spell", thorn).with(ChaosMagic.DICE, 2).rolling(4, 4);
    table.edit(thorn, Vancian.WIZARD, "true").by(Playtest.REFEREE).now();
    table.press("Give a spell", thorn).now();
    table.press("Study", thorn).rolling(3);
    table.press("Horror", table.scene().party()).rolling(5);

    assertThat(table.log()).contains("fumbles", "7: cast", "Thorn understands", "Thorn breaks");
  }
}
