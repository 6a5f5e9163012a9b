package rushlight.files;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.io.OutputStream;
import java.net.Socket;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;

/** A log whose every entry is nearly as long as one can be. */
class LongEntriesTest extends SeatedTable {
  private static final int ENTRIES = 70;

  private String file;
  private String copy;

  @BeforeEach
  void importIt() {
    referee.say(campaign, "LONG");
    referee.say(campaign, "The end");
    file =
        Stream.of(referee.get(campaign + "/export").body().split("(?<=\n)"))
            .flatMap(line -> line.contains("LONG") ? lengthened(line) : Stream.of(line))
            .collect(Collectors.joining());
    copy = referee.upload("/import", file.getBytes(UTF_8)).body().split("/files")[0];
  }

  @Test
  void itIsExportedSearchedAndReadWholeInShortPages() {
    assertThat(referee.get(copy + "/export").body().equals(file)).as("the same file").isTrue();
    assertThat(referee.get(copy + "/journal/search?q=mark7x").html().select(".entry")).hasSize(1);

    List<Integer> pages = new ArrayList<>();
    Element next = referee.get(copy + "/journal").html().expectFirst("a[href*=/nights/]");
    String night = next.attr("href");
    for (String query = ""; query != null; ) {
      Document page = referee.get(night + query).html();
      pages.add(page.select(".entry:contains(mark)").size());
      next = page.selectFirst("a[href*=after=]");
      query = next == null ? null : next.attr("href").replaceFirst(".*\\?", "?");
    }
    assertThat(pages).allMatch(entries -> entries < 20);
    assertThat(pages.stream().mapToInt(Integer::intValue).sum()).isEqualTo(ENTRIES);
  }

  @Test
  void pagesThatReadNothingAreDroppedBeforeTheyFillTheHeap() throws IOException {
    List<Socket> stalled = new ArrayList<>();
    try {
      for (int n = 0; n < 4; n++) {
        stalled.add(referee.stalledSocket(copy + "/live"));
        // The first byte of the page: it has been drawn and queued.
        stalled.get(n).getInputStream().read();
      }

      long sent = stalled.get(3).getInputStream().transferTo(OutputStream.nullOutputStream());

      assertThat(sent).isLessThan(64 * 90_000);
    } finally {
      for (Socket socket : stalled) {
        socket.close();
      }
    }
  }

  private static Stream<String> lengthened(String line) {
    return IntStream.range(0, ENTRIES)
        .mapToObj(n -> line.replace("LONG", "mark" + n + "x " + "ho ".repeat(30_000)));
  }
}
