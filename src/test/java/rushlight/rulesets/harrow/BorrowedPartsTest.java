package rushlight.rulesets.harrow;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Part;
import rushlight.engine.api.Ruleset;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Prompt;
import rushlight.mechanics.creature.IdeaList;
import rushlight.mechanics.creature.Vitals;
import rushlight.modules.goals.Ladder;
import rushlight.modules.goals.Rank;
import rushlight.modules.mixer.Mixing;
import rushlight.modules.mixer.OptionalModule;
import rushlight.modules.supplies.RiskDie;
import rushlight.modules.vancian.Vancian;
import rushlight.modules.words.Composing;
import rushlight.modules.words.Lexicon;
import rushlight.modules.words.WordMagic;
import rushlight.modules.words.WordSpell;
import rushlight.testing.Playtest;

class BorrowedPartsTest {
  @Test
  void wordMagicCanBeCastWithAnAbilityDieAndPaidFromStamina() {
    var words = List.of(new IdeaList("words", "Words", List.of("Ash", "Oak")));
    var lexicon =
        new Lexicon(
            Map.of(
                Lexicon.Sort.EFFECT, words, Lexicon.Sort.ELEMENT, words, Lexicon.Sort.FORM, words));
    Part magic =
        new WordMagic(lexicon, Ability.CHARISMA, Ability.CHARISMA.die(), Vitals.HP, RiskDie.USAGE);
    var table =
        new Playtest(
            new Ruleset(
                "mix", "Mix", "", "", () -> Lists.plus(Harrow.RULESET.parts().get(), magic)));
    var wren = table.character("Wren");
    table.hp(wren, 4);

    table.press("Roll a magic word", wren).rolling(1, 2);
    table.press("Compose a spell", wren).with(Composing.WORDS, List.of("Oak")).now();
    table.press("Cost", table.newest(Prompt.KIND)).typing("price", "3").now();
    table.press("Cast", table.newest(WordSpell.KIND)).rolling(3);

    assertThat(table.log()).contains("Stamina 4 → 1", "passes a Charisma save", "Wren casts Oak");
  }

  @Test
  void aBafflingSpellWaitsForANewRankAndNotJustAnExpedition() {
    var mixing = new Mixing(Harrow.RULESET);
    var table = mixing.table();
    var wren = table.character("Wren");
    mixing.add(OptionalModule.VANCIAN);
    table.set(wren, Ladder.RANK, Rank.PROFESSIONAL);
    table.set(wren, Vancian.WIZARD, true);
    table.press("Give a spell", wren).withAnyDice();
    table.press("Study", wren).rolling(1);

    table.press("End an expedition", table.scene().party()).now();
    assertThat(table.buttons(wren, Playtest.REFEREE)).doesNotContain("Study");

    table.press("Promote to Expert", wren).now();
    assertThat(table.buttons(wren, Playtest.REFEREE)).contains("Study");
  }
}
