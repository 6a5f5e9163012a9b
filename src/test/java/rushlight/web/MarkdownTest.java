package rushlight.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jsoup.Jsoup;
import org.junit.jupiter.api.Test;
import rushlight.text.Language;

class MarkdownTest {
  private final Markdown markdown = new Markdown(Language.ENGLISH);

  @Test
  void listsEmphasisAndWebLinksAreDrawn() {
    assertThat(markdown.html("# Leads\n- **the** [abbey](https://example.org/a)"))
        .contains("<h4>Leads</h4>", "<li><strong>the</strong>", "href=\"https://example.org/a\"");
  }

  @Test
  void htmlStaysTextOnThePageAndInAFile() {
    var written = "<script>go()</script>\n\nA <b>bold</b> plan";
    assertThat(Jsoup.parse(markdown.html(written)).body().text())
        .isEqualTo("<script>go()</script> A <b>bold</b> plan");
    assertThat(markdown.source(written)).contains("\\<script\\>", "\\<b\\>");
    assertThat(markdown.literal("<b>\n*x*")).isEqualTo("\\<b\\> \\*x\\*");
  }

  @Test
  void aPictureBecomesALinkAndOtherSchemesBecomeText() {
    var written =
        "![map](https://example.org/m.png) [a](javascript:go()) [b](/sign-out) ![c](data:x)";
    var page = Jsoup.parse(markdown.html(written));
    assertThat(page.select("img")).isEmpty();
    assertThat(page.select("a").eachAttr("href")).containsExactly("https://example.org/m.png");
    assertThat(page.text()).isEqualTo("map a b c");
    assertThat(markdown.source(written)).doesNotContain("![", "javascript");
  }

  @Test
  void textPastTheLimitsIsShownAsItWasTyped() {
    var repeated = "[a]: https://example.org/" + "a".repeat(9_000) + "\n\n" + "[a] ".repeat(1_000);
    for (var written :
        List.of(
            ">".repeat(20_000),
            "- ".repeat(10_000) + "a",
            "*a ".repeat(999) + "a* ".repeat(999),
            "*".repeat(9_000) + "a",
            repeated)) {
      assertThat(markdown.html(written)).startsWith("<pre>");
      assertThat(markdown.source(written)).startsWith("```");
    }
  }

  @Test
  void noRepeatedPieceOfATagOrAnAddressOverflowsTheStack() {
    for (var written :
        List.of(
            "<a@" + "a.".repeat(9_000) + "a>",
            "<a" + " b=c".repeat(4_000) + ">",
            "x <a" + " b".repeat(9_000) + ">")) {
      assertThat(Jsoup.parse(markdown.html(written)).text()).isEqualTo(written);
      assertThat(markdown.source(written)).contains("<a");
    }
  }
}
