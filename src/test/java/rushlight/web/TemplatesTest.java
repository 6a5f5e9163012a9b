package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import rushlight.text.Language;
import rushlight.text.Message;

class TemplatesTest {
  private final Templates templates = new Templates(new Assets());

  public record Card(String name, List<String> tags) {}

  @Test
  void recordsAreReadWithOrWithoutBracketsAndIndentationIsDropped() {
    assertThat(render(new Card("Thorn", List.of("down"))))
        .isEqualTo("<p>\n<b>Thorn</b>\n<i>Thorn</i>\n<u>2THORN</u>\n</p>");
  }

  @Test
  void usersTextIsEscapedAndKeepsItsOwnIndentation() {
    assertThat(render(new Card("<a>\n  b", List.of()))).contains("<b>&lt;a&gt;\n  b</b>");
  }

  @Test
  void aMessageInTheModelIsPrintedInTheTemplatesLanguage() {
    var french = new Language(Locale.FRENCH, pattern -> pattern.replace("{} falls", "{} tombe"));
    Map<String, Object> card = Map.of("name", Message.of("{} falls", "Thorn"));

    assertThat(new Templates(new Assets(), french).render("test/name", card))
        .isEqualTo("<b title=\"Thorn tombe\">Thorn tombe</b>");
  }

  @Test
  void eachSentenceIsOnePatternWhoseArgumentsAreItsValuesAndInlineTags() {
    var patterns = new ArrayList<String>();
    var marking =
        new Language(
            Locale.UK,
            pattern -> {
              patterns.add(pattern);
              return "<" + pattern + "\"";
            });

    var marked = new Templates(new Assets(), marking);
    patterns.clear();

    String html = marked.render("test/texts", Map.of("name", "<Ash>", "days", 2));

    assertThat(patterns)
        .containsExactlyInAnyOrder(
            "Help & advice",
            "Ask {}, or {}sign in{} with {}.",
            "Print",
            "Export",
            "{, plural, one {# day} other {# days}} left");
    assertThat(html.strip())
        .isEqualTo(
            """
            <p class="hint" title="&lt;Help &amp; advice&quot;">&lt;Ask <b>&lt;Ash&gt;</b>, \
            or <a href="/">sign in</a> with <code>KEY</code>.&quot;</p>
            <p><a>&lt;Print&quot;</a><a>&lt;Export&quot;</a></p>
            <p>&lt;2 days left&quot;</p>\
            """);
  }

  private String render(Card card) {
    return templates.render("test/card", Map.of("card", card));
  }
}
