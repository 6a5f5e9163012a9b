package rushlight.rulebook;

import static org.assertj.core.api.Assertions.assertThat;

import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;

class RulesPageTest extends SeatedTable {
  @Test
  void aPlayerFollowsALogLineToItsRuleButCannotOpenTheMixer() {
    SeatClient ash = new SeatClient(player, campaign).press("Roll a character");
    String link = ash.page().expectFirst(".entry .cite").attr("href");
    Document book = player.get(campaign + "/rules").html();

    assertThat(book.expectFirst(link.substring(link.indexOf('#'))).select("p")).isNotEmpty();
    assertThat(book.text()).doesNotContain("Change the rules");
    assertThat(player.get(campaign + "/mixer").status()).isEqualTo(403);
  }

  @Test
  void houseRulesDownloadUnderTheirNameAndStayTextInTheRulebook() {
    new SeatClient(referee, campaign)
        .does("do/edit/options?field=mix.name", "value", "<i>\"Grim\" rules</i>", "saw", "");
    Reply file = referee.get(campaign + "/house-rules.json");

    assertThat(file.header("Content-Disposition"))
        .isEqualTo("attachment; filename*=UTF-8''i-Grim-rules-i.json");
    assertThat(HouseRulesFile.read(file.body()).name()).isEqualTo("<i>\"Grim\" rules</i>");
    assertThat(player.get(campaign + "/rules").html().expectFirst("h1").text()).startsWith("<i>");
  }
}
