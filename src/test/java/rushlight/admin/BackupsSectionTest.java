package rushlight.admin;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.storage.Contents;
import rushlight.testing.SeatedTable;

class BackupsSectionTest extends SeatedTable {
  @TempDir Path other;

  @Test
  void theAdminMakesABackupAndDownloadsItWhole() throws IOException, InterruptedException {
    var request =
        referee
            .request(madeBackup())
            .header("Cookie", referee.cookie())
            .header("Accept-Encoding", "gzip");

    Path file =
        HttpClient.newHttpClient()
            .send(request.build(), HttpResponse.BodyHandlers.ofFile(other.resolve("got")))
            .body();

    assertThat(file).hasSameBinaryContentAs(server.app().database().backups().list().get(0).file());
    assertThat(Contents.of(file)).anyMatch(row -> row.contains("The Sunken Abbey"));
  }

  @Test
  void nobodyElseGetsABackupAndTheAdminGetsNoOtherFile() {
    assertThat(server.account("Rival").get(madeBackup()).status()).isEqualTo(403);
    assertThat(referee.get("/admin/backups/..%2Frushlight.lock").status()).isIn(400, 404);
  }

  @Test
  void theAdminDeletesAnotherRefereesCampaignAndBringsItBack() {
    var rival = server.account("Rival");
    String theirs = server.campaign(rival, "The Old Mill");
    String id = theirs.substring("/c/".length());

    referee.submit("/admin/campaigns/" + id + "/delete").location();
    assertThat(rival.get(theirs).status()).isEqualTo(403);
    var page = referee.get("/admin").html();
    assertThat(page.select("#campaigns").text()).doesNotContain("The Old Mill");

    referee.post(page.expectFirst("#deleted form").attr("action")).location();
    assertThat(rival.get(theirs).status()).isEqualTo(200);
  }

  private String madeBackup() {
    referee.post("/admin/backups").location();
    return referee.get("/admin").html().expectFirst("#backups a").attr("href");
  }
}
