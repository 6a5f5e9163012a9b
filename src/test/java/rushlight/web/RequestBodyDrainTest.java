package rushlight.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIOException;

import java.io.IOException;
import java.net.Socket;
import java.net.URI;
import org.junit.jupiter.api.Test;
import rushlight.testing.SeatedTable;

/** Each test reads the refusal first and sends the body after it, as a slow link would. */
class RequestBodyDrainTest extends SeatedTable {
  private static final int MB = 1024 * 1024;

  @Test
  void aRefusedBodyCanStillBeSentAndItsConnectionUsedAgain() throws IOException {
    try (Socket link = refused(3 * MB)) {
      link.getOutputStream().write(new byte[3 * MB]);
      send(link, "GET /healthz HTTP/1.1\r\nHost: here\r\nConnection: close\r\n\r\n");

      assertThat(new String(link.getInputStream().readAllBytes(), UTF_8))
          .contains("HTTP/1.1 200")
          .endsWith("ok");
    }
  }

  @Test
  void aBodyLongerThanAnyRouteTakesIsCutOff() throws IOException {
    try (Socket link = refused(400 * MB)) {
      byte[] megabyte = new byte[MB];
      assertThatIOException()
          .isThrownBy(
              () -> {
                for (int sent = 0; sent < 400; sent++) {
                  link.getOutputStream().write(megabyte);
                }
              });
    }
  }

  private Socket refused(int length) throws IOException {
    URI address = URI.create(server.url());
    Socket link = new Socket(address.getHost(), address.getPort());
    link.setSoTimeout(30_000);
    send(link, "POST /nowhere HTTP/1.1\r\nHost: here\r\nContent-Length: " + length + "\r\n\r\n");
    assertThat(new String(link.getInputStream().readNBytes(12), UTF_8)).isEqualTo("HTTP/1.1 404");
    return link;
  }

  private static void send(Socket link, String head) throws IOException {
    link.getOutputStream().write(head.getBytes(UTF_8));
  }
}
