package rushlight.guards;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Background;
import rushlight.testing.Jar;
import rushlight.testing.Photos;
import rushlight.testing.Reply;
import rushlight.testing.Visitor;
import rushlight.web.Tokens;

/** The packaged server with a third of its usual heap. Running out of it ends the process. */
class OversizeIT {
  private static final int MB = 1024 * 1024;

  private static Jar jar;
  private static Visitor player;
  private static String campaign;

  @BeforeAll
  static void start(@TempDir Path folder) throws IOException {
    jar =
        new Jar(
            Map.of(
                "PORT",
                "0",
                "DATA_DIR",
                folder.toString(),
                "RATE_FACTOR",
                "1",
                "_JAVA_OPTIONS",
                "-Xmx96m"),
            "demo");
    player = new Visitor(jar.printed("Rushlight is at "));
    campaign = player.submit(URI.create(jar.printed("player: ")).getPath()).location();
  }

  @AfterEach
  void playGoesOn() {
    assertThat(player.say(campaign, "Still here").status()).isEqualTo(204);
  }

  @AfterAll
  static void stop() {
    jar.close();
  }

  @Test
  void aBodyPastTheLimitIsRefusedWhetherOrNotItSaysItsLength() {
    byte[] body = ("text=" + "a".repeat(5 * MB)).getBytes();
    for (BodyPublisher publisher :
        List.of(
            BodyPublishers.ofByteArray(body),
            BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(body)))) {
      assertThat(post(publisher).body()).contains("The limit is 5 MB");
    }
  }

  @Test
  void aFormOfAMillionFieldsIsRefusedUnparsed() {
    assertThat(post(BodyPublishers.ofString("a&".repeat(MB - 1))).body())
        .contains("1000 fields at most");
    assertThat(
            post(BodyPublishers.ofString(
                    IntStream.range(0, 500).mapToObj(n -> "a" + n).collect(joining("&"))))
                .body())
        .contains("100 inputs at most");
  }

  @Test
  void aCrowdOfLargeBodiesIsThinned() {
    var body = BodyPublishers.ofString("text=" + "a".repeat(5 * MB - 10));
    var replies =
        IntStream.range(0, 40).mapToObj(n -> Background.get(() -> post(body).status())).toList();
    // A client that is refused while it is still sending may see only a closed connection.
    assertThat(replies.stream().map(reply -> reply.exceptionally(cutOff -> 429).join()))
        .containsOnly(422, 429);
  }

  @Test
  void longTextAndOutsizeDiceAreRefusedByName() {
    assertThat(player.say(campaign, "a".repeat(50_000)).body()).contains("5000 characters at most");
    for (String dice : List.of("999999d6", "d6" + "+d6".repeat(1500), "d6+" + "(".repeat(4000))) {
      assertThat(player.say(campaign, dice).status()).isEqualTo(422);
    }
  }

  @Test
  void theLargestPictureFitsInTheHeapAndABombIsRefusedUnread() {
    String address = campaign + "/uploads/portrait";
    assertThat(player.upload(address, Photos.of("png", 5000, 5000)).body()).startsWith("pic");
    assertThat(player.upload(address, Photos.claiming(9000)).body()).contains("65 megapixels");
  }

  @Test
  void aLongAddressOrSocketMessageIsRefused() throws InterruptedException {
    assertThat(player.get(campaign + "?open=" + "a".repeat(10_000)).status()).isEqualTo(414);
    try (var socket = player.socket(campaign + "/live")) {
      socket.next();
      socket.offer("a".repeat(2_000));
      assertThat(socket.closeCode()).isIn(1006, 1009);
    }
  }

  @Test
  void deeplyNestedJsonIsRefusedByName(@TempDir Path folder) throws IOException {
    Path file = Files.writeString(folder.resolve("deep.json"), "{\"items\":".repeat(50_000));
    try (var reader = new Jar(Map.of("_JAVA_OPTIONS", "-Xmx96m"), "inspect", file.toString())) {
      assertThat(reader.failure()).anyMatch(line -> line.contains("50 levels"));
    }
  }

  private static Reply post(BodyPublisher body) {
    return player.send(
        player
            .form(campaign + "/do/say/party")
            .header("X-CSRF-Token", player.csrf())
            .header("X-Command-Key", Tokens.id())
            .POST(body)
            .header("HX-Request", "true"));
  }
}
