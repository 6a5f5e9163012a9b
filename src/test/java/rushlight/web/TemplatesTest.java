package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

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

  private String render(Card card) {
    return templates.render("test/card", Map.of("card", card));
  }
}
