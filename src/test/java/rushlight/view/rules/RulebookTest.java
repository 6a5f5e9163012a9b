package rushlight.view.rules;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import rushlight.engine.api.Ruleset;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.modules.karma.Karma;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.rulesets.harrow.Harrow;
import rushlight.rulesets.hosr.Hosr;
import rushlight.testing.Playtest;

class RulebookTest {
  @Test
  void itHoldsJustThePartsAndSwitchesInForceAndSaysWhoseTheyAre() {
    Mixing harrow = new Mixing(Harrow.RULESET);
    assertThat(harrow.rulebook()).contains("Tyler Farrington").doesNotContain("Karma");

    harrow.add(OptionalModule.KARMA);
    assertThat(harrow.rulebook())
        .contains("Karma [borrowed] You start with 3", "Karma, after Pseudovolt")
        .doesNotContain("gives up the point");

    harrow.set(Karma.REROLL_CANCELS, "true");
    assertThat(harrow.rulebook()).contains("Karma [ruling] Re-rolling a failed test gives up");
    assertThat(new Mixing(Hosr.RULESET).rulebook()).contains("Karma [author] You start with 3");
  }

  @Test
  void sharedPartsSpeakOfStaminaInHarrow() {
    assertThat(new Mixing(Harrow.RULESET).rulebook())
        .contains("gives back all your Stamina")
        .doesNotContain("HP");
  }

  @Test
  void eachLineOfTheLogNamesTheRuleThatItApplied() {
    Playtest table = new Playtest(Hosr.RULESET);
    Creature thorn = table.character("Thorn");
    table.arrange(step -> Hosr.SCORES.all().forEach(score -> score.setMost(step, thorn, 10)));
    table.attack(table.foe("goblin"), thorn).rolling(3);
    table.answerPrompt(thorn).rolling(19);

    assertThat(table.entry("hits Thorn").lines())
        .extracting(LogText::rule)
        .containsExactly("Attacks", "Damage", "Damage");
    assertThat(table.entry("fails a Vigor test").lines())
        .extracting(LogText::rule)
        .containsExactly("Damage", "Damage", "Karma", "Damage");
  }

  @ParameterizedTest
  @MethodSource("rushlight.rulesets.ContractTest#rulesets")
  void withEveryPartAddedEachTopicHasOnePlaceAndEveryFigureIsFilledIn(Ruleset game) {
    Mixing mixing = new Mixing(game);
    Playtest table = mixing.table();

    while (table.buttons(table.scene().options(), Playtest.REFEREE).contains("Add")) {
      table.press("Add", table.scene().options()).now();
    }

    assertThat(Rulebook.of(table.scene(), game).chapters())
        .flatExtracting(RulebookView.Chapter::topics)
        .extracting(RulebookView.Topic::anchor)
        .contains("karma", "sanity", "chaos-magic")
        .doesNotHaveDuplicates();
    assertThat(mixing.rulebook()).doesNotContain("{}", "%s");
  }
}
