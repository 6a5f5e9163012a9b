package rushlight.endure;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.rulesets.Rulesets;
import rushlight.testing.Await;
import rushlight.testing.Background;
import rushlight.testing.Reply;
import rushlight.testing.Visitor;

/** Campaigns at their limits, on the packaged server with its default heap. */
class LargestCampaigns {
  private static final int LOG_MEGABYTES = Integer.getInteger("megabytes", 270);

  @TempDir Path folder;
  @AutoClose Hosted server;
  private final Random random = new Random(1);
  private Visitor referee;

  @BeforeEach
  void start() throws IOException {
    server = new Hosted(folder.resolve("data"));
    referee = server.admin;
  }

  @Test
  void aCampaignThatIsFullOfTablesComesBackAndTwelveOfThemCannotEndTheServer() throws IOException {
    String full = campaign();
    Reply reply;
    int tables = 0;
    do {
      reply = referee.post(full + "/bestiary/keep", "text", table(++tables));
    } while (reply.status() < 400);
    assertThat(reply.html().text()).contains("limit of 10 MB");
    Path file = export(full);
    List<String> copies = Stream.generate(() -> imported(file)).limit(11).toList();
    assertThat(export(copies.get(0))).hasSameBinaryContentAs(file);
    System.out.printf("%d tables, %.1f MB exported%n", tables - 1, Files.size(file) / 1e6);

    List<String> all = Stream.concat(Stream.of(full), copies.stream()).toList();
    openAtOnce(all);
    downloadSlowly(all);
    Await.until("room again", () -> referee.get(full).status() == 200);
  }

  @Test
  void aVeryLongLogComesBack() throws IOException {
    Path file = longLog(LOG_MEGABYTES);
    long began = System.nanoTime();
    String copy = imported(file);
    System.out.printf(
        "%.0f MB imported in %.0f s%n", Files.size(file) / 1e6, (System.nanoTime() - began) / 1e9);

    assertThat(export(copy)).hasSameBinaryContentAs(file);
    assertThat(referee.say(copy, "Still here").status()).isEqualTo(204);
  }

  @Test
  void aStopDuringAnImportIsQuietAndKeepsNothingOfIt() throws IOException {
    Path file = longLog(95);
    double before = server.fileMegabytes();
    CompletableFuture<Reply> reply = Background.get(() -> upload(file));
    Await.until("the import to be storing", () -> server.fileMegabytes() > before + 3);

    assertThat(server.jar().stop())
        .noneMatch(line -> line.contains("Exception") || line.contains("\tat "));

    assertThat(reply.join().body()).contains("The server is stopping");
    server.start();
    assertThat(referee.get("/admin").html().select("#campaigns li")).hasSize(1);
  }

  private void openAtOnce(List<String> campaigns) {
    List<CompletableFuture<Integer>> statuses =
        campaigns.stream()
            .flatMap(
                at -> Stream.of(at, at + "/prep", at + "/journal/search?q=table", at + "/export"))
            .map(
                path ->
                    Background.get(() -> download(path, BodyHandlers.discarding()).statusCode()))
            .toList();
    Map<Integer, Long> counts =
        statuses.stream()
            .collect(
                Collectors.groupingBy(
                    CompletableFuture::join, TreeMap::new, Collectors.counting()));
    System.out.println("opened at once, by status: " + counts);
    assertThat(counts.keySet()).contains(200).isSubsetOf(200, 503);
  }

  /** Each reads the first line of its reply, and then nothing. */
  private void downloadSlowly(List<String> campaigns) throws IOException {
    String small = campaign();
    List<Socket> readers = new ArrayList<>();
    try {
      for (int n = 0; n < 24; n++) {
        readers.add(ask(campaigns.get(n % campaigns.size()) + "/export"));
      }
      List<String> answers = new ArrayList<>();
      for (Socket reader : readers) {
        answers.add(new String(reader.getInputStream().readNBytes(12), UTF_8));
      }
      System.out.println(
          "slow downloads: "
              + answers.stream().collect(Collectors.groupingBy(it -> it, Collectors.counting())));
      assertThat(answers).contains("HTTP/1.1 200").isSubsetOf("HTTP/1.1 200", "HTTP/1.1 503");
      assertThat(referee.say(small, "Still here").status()).isEqualTo(204);
    } finally {
      for (Socket reader : readers) {
        reader.close();
      }
    }
  }

  private Socket ask(String path) throws IOException {
    URI address = URI.create(server.url());
    var socket = new Socket();
    socket.setReceiveBufferSize(4096);
    socket.connect(new InetSocketAddress(address.getHost(), address.getPort()));
    socket
        .getOutputStream()
        .write(
            "GET %s HTTP/1.1\r\nHost: here\r\nCookie: %s\r\n\r\n"
                .formatted(path, referee.cookie())
                .getBytes(UTF_8));
    return socket;
  }

  /** Chinese, since each character then takes two bytes of the heap. */
  private String table(int number) {
    return IntStream.rangeClosed(1, 1000)
        .mapToObj(
            row ->
                row
                    + ". "
                    + random
                        .ints(150, 0x4E00, 0x9FA5)
                        .mapToObj(Character::toString)
                        .collect(joining()))
        .collect(joining("\n", "d1000 Table " + number + "\n", "\n"));
  }

  /** An export, with one roll repeated until the file is so large. */
  private Path longLog(int megabytes) throws IOException {
    String campaign = campaign();
    referee.say(campaign, "3d6 # the roll");
    referee.say(campaign, "The end");
    Path file = folder.resolve("long.json");
    try (var out = Files.newBufferedWriter(file)) {
      for (String line : Files.readString(export(campaign)).split("(?<=\n)")) {
        int times = line.contains("the roll") ? (int) (megabytes * 1_000_000L / line.length()) : 1;
        for (int n = 0; n < times; n++) {
          out.write(line);
        }
      }
    }
    return file;
  }

  private String campaign() {
    return referee.post("/", "name", "Abbey", "ruleset", Rulesets.ALL.get(0).id()).location();
  }

  private Path export(String campaign) throws IOException {
    var reply =
        download(campaign + "/export", BodyHandlers.ofFile(Files.createTempFile(folder, "", "")));
    assertThat(reply.statusCode()).isEqualTo(200);
    return reply.body();
  }

  private <T> HttpResponse<T> download(String path, HttpResponse.BodyHandler<T> body) {
    var request =
        referee
            .request(path)
            .version(HttpClient.Version.HTTP_1_1)
            .header("Cookie", referee.cookie());
    return HttpClient.newHttpClient().sendAsync(request.build(), body).join();
  }

  private String imported(Path file) {
    Reply reply = upload(file);
    assertThat(reply.status()).as(reply.body()).isEqualTo(200);
    return reply.body().split("/files")[0];
  }

  private Reply upload(Path file) {
    try {
      return referee.send(
          referee
              .request("/import")
              .timeout(Duration.ofMinutes(20))
              .header("X-CSRF-Token", referee.csrf())
              .header("HX-Request", "true")
              .POST(BodyPublishers.ofFile(file)));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
