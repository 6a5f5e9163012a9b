package rushlight.library;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;
import rushlight.testing.Visitor;

/** A seated table whose referee uses the bestiary, over HTTP. */
abstract class LibraryTable extends SeatedTable {
  static final String HAG = "Mire hag: 6 HP, 1 Armor, 12 STR, claws (d6+d6)";
  static final String APE = "Bog ape: AC 5, HD 3+1, Att 2 × fist (1d6), ML 9";

  SeatClient morwen() {
    return new SeatClient(referee, campaign);
  }

  Reply post(String action, String text, String acOrder) {
    return referee.post(campaign + "/bestiary/" + action, "text", text, "acOrder", acOrder);
  }

  void keep(String text) {
    assertThat(post("keep", text, "DESCENDING").status()).isEqualTo(200);
  }

  Elements search(String name) {
    return search(referee, campaign, name);
  }

  static Elements search(Visitor by, String campaign, String name) {
    return by.get(campaign + "/bestiary/search?" + Visitor.encoded("name", name))
        .html()
        .select("article");
  }

  /** The address of one of the referee's own monsters. */
  String own(String name) {
    return search(name).first().expectFirst(".own").attr("hx-get").replace("/text", "");
  }

  static String figure(Element card, String label) {
    return card.expectFirst("dl > [title^=" + label + "] dd").text();
  }

  List<String> foes() {
    return morwen().page().select(".fighter .name").eachText();
  }
}
