package rushlight.library;

import static org.assertj.core.api.Assertions.assertThat;
import static rushlight.testing.Server.PASSWORD;

import java.util.List;
import org.junit.jupiter.api.Test;
import rushlight.testing.Bulk;
import rushlight.testing.SeatedTable;

class BestiaryTransferTest extends SeatedTable {
  @Test
  void eachCampaignOfADeletedAccountKeepsItsMonsters() {
    var bran = server.account("Bran");
    String barrow = server.campaign(bran, "The Barrow");
    String binned = server.campaign(bran, "The Fen");
    Bulk.keepMonsters(bran, barrow, 2);
    bran.submit(binned + "/delete").location();

    bran.post("/account/delete", "name", "Bran", "current", PASSWORD).location();

    referee.post(binned.replace("/c/", "/admin/deleted/") + "/bring-back").location();
    for (String orphan : List.of(barrow, binned)) {
      referee.submit(
          referee.post(orphan.replace("/c/", "/admin/campaigns/") + "/link").sharedPath());
      assertThat(ownMonsters(orphan)).contains("Fen eel no. 0", "Bog ape no. 1");
    }
    assertThat(ownMonsters(campaign)).doesNotContain("Fen eel");
  }

  private String ownMonsters(String table) {
    return referee.get(table + "/bestiary/search?name=no.").html().text();
  }
}
