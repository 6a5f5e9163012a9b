package rushlight.files;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.lobby.Role;
import rushlight.testing.Photos;
import rushlight.testing.Reply;
import rushlight.testing.SeatClient;
import rushlight.testing.SeatedTable;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class CampaignFilesTest extends SeatedTable {
  private String exported;

  @BeforeEach
  void playALittle() {
    var morwen = new SeatClient(referee, campaign);
    var ash = new SeatClient(player, campaign).character("Thorn", 4);
    server.seated(referee, campaign, "The TV", Role.SPECTATOR);
    ash.press(ash.sheet("Thorn"), "Condition", "name", "Poisoned").say("2d6 # the first roll");
    ash.edit(
        "Thorn",
        "Portrait",
        player.upload(campaign + "/uploads/portrait", Photos.of("png", 9, 9)).body());
    morwen.edit("Options", "Initiative", "SINGLY").addFoes("Lurker", true).press("Start the fight");
    morwen.does("do/say/party", "text", "Psst", "secret", "true", "to", seats().get(1).id());
    IntStream.range(0, 90).forEach(n -> ash.say("Line " + n));
    exported = referee.get(campaign + "/export").body();
  }

  @Test
  void exportImportExportGivesTheSameFileOnAnotherServerOrThisOne(@TempDir Path folder) {
    assertThat(exported)
        .contains("Poisoned", "the first roll", "Line 89", "SINGLY", "The TV", "\"jpeg\"");
    try (var other = new Server(folder)) {
      for (Visitor host : List.of(other.admin(), referee)) {
        assertThat(host.get(imported(host, exported) + "/export").body()).isEqualTo(exported);
      }
    }
  }

  @Test
  void aPlayerIsReseatedByALinkAndPlaysOn() {
    String copy = imported(referee, exported);
    String seat = server.app().lobby().seats().of(copy.substring(3)).get(1).id();
    var phone = server.visitor();
    phone.submit(referee.post(copy + "/seats/" + seat + "/link").sharedPath());
    var ash = new SeatClient(phone, copy).edit("Thorn", "HP", 2);
    assertThat(ash.page().select("#mine").text()).contains("Thorn", "Poisoned");
    assertThat(ash.wholeLog().toString())
        .contains("the first roll", "Psst")
        .doesNotContain("Lurker");
    assertThat(phone.get(copy + "/journal/markdown").body()).contains("the first roll", "Line 89");
    assertThat(referee.get(copy).html().select(".entry button:contains(Undo)")).hasSize(1);
  }

  @Test
  void whatIsLeftOutIsListed() {
    String next = upload(referee, exported.replaceFirst("\\{", "{\"weather\": [1],")).body();
    assertThat(referee.get(next).html().text())
        .contains("Who held each seat", "Undo", "left out: weather");
  }

  @Test
  void aBadFileIsRefusedWithItsCauseAndMakesNoCampaign() {
    Map<String, String> files = new LinkedHashMap<>();
    files.put("{\"name\": \"Oops\"}", "not a campaign file");
    files.put(exported.replace("\"hosr\"", "\"chess\""), "server lacks: “chess”");
    files.put(exported.replace("\"The Sunken Abbey\"", "null"), "no “name”");
    String ghost = "{\"id\":\"x\",\"kind\":\"creature\",\"values\":{}},";
    files.put(
        exported.replace("\"things\" : [", "\"things\" : [" + ghost.repeat(11_000)),
        "10,000 things");
    files.put(exported.replace("\"SINGLY\"", "7"), "Initiative cannot be “7”");
    files.put(exported.replace("\"PLAIN\"", "null"), "“lines.tone” is missing");
    files.put(exported.replace("\"die\":false", "\"die\":true"), "shows a die");
    files.put(exported.replace("Line 89", "a".repeat(2_000_000)), "too long");
    files.put(exported.replace("\"The TV\"", "\"Ash\""), "already has a seat");
    files.put(exported.replace("\"SPECTATOR\"", "\"REFEREE\""), "no other");
    files.forEach((file, cause) -> assertThat(upload(referee, file).body()).contains(cause));
    assertThat(server.app().lobby().directory().all()).hasSize(1);
    assertThat(upload(player, exported).status()).isEqualTo(403);
  }

  @Test
  void aServersBackupIsNamedForWhatItIs() throws IOException {
    byte[] backup = Files.readAllBytes(server.app().database().backups().make().file());

    assertThat(referee.upload("/import", backup).body()).contains("compressed", "restore");
  }

  @Test
  void anUploadThatIsCutOffIsNoFaultOfTheServers() throws IOException {
    String start =
        "POST /import HTTP/1.1\r\nHost: table\r\nCookie: %s\r\nX-CSRF-Token: %s\r\nContent-Length: 900\r\n\r\n{";
    try (var socket = new Socket("127.0.0.1", server.app().port())) {
      socket
          .getOutputStream()
          .write(
              start.formatted(referee.cookie(), referee.csrf()).getBytes(StandardCharsets.UTF_8));
      socket.shutdownOutput();

      assertThat(socket.getInputStream())
          .asString(StandardCharsets.UTF_8)
          .startsWith("HTTP/1.1 408");
    }
  }

  private static String imported(Visitor host, String file) {
    Reply reply = upload(host, file);
    assertThat(reply.status()).as(reply.body()).isEqualTo(200);
    return reply.body().split("/files")[0];
  }

  private static Reply upload(Visitor host, String file) {
    return host.upload("/import", file.getBytes(StandardCharsets.UTF_8));
  }
}
