package rushlight.translation;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import rushlight.web.Resources;

/** Looks for English where no rendered page shows it: in scripts, styles and rare branches. */
class SourcesTranslationTest {
  @Test
  void noScriptHoldsASentence() {
    assertThat(matches("static/script/", "[\"`][A-Z][a-z]* [a-z].*|textContent =+ \"\\w.*"))
        .isEmpty();
  }

  @Test
  void noStyleShowsAWordOfItsOwn() {
    assertThat(matches("static/style/", "\\scontent: .*\"[A-Za-z].*")).isEmpty();
  }

  @Test
  void everyWordInAnExpressionThatIsShownIsInAPattern() {
    List<String> shown =
        matches(
            "templates/",
            "(?s)(?<=th:(text|title|placeholder|aria-label|alt)=\")[^\"]*|\\[\\[.*?]]");

    assertThat(shown).isNotEmpty().filteredOn(SourcesTranslationTest::hasBareWord).isEmpty();
  }

  /** Whether a letter is left without its patterns, its variables and what they are compared to. */
  private static boolean hasBareWord(String expression) {
    return expression
        .replaceAll("#\\{'[^']*'|\\$\\{[^}]*}|[=!]= '\\w*'|\\b(and|or)\\b", "")
        .matches("(?s).*[A-Za-z].*");
  }

  private static List<String> matches(String folder, String regex) {
    return Resources.under(folder).values().stream()
        .flatMap(file -> Pattern.compile(regex).matcher(new String(file, UTF_8)).results())
        .map(MatchResult::group)
        .toList();
  }
}
