package rushlight;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Jar;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class ServeIT {
  private static final String READY = "Rushlight is at ";

  @TempDir Path folder;

  @Test
  void theAdminIsStillSignedInAfterAKillAndAStopIsQuiet() throws IOException {
    String url;
    Visitor admin;
    try (var first = serve("0")) {
      url = first.printed(READY);
      admin = new Visitor(url);
      admin.submit(
          URI.create(first.printed("setup: ")).getPath(),
          "name",
          "Morwen",
          "password",
          Server.PASSWORD);
      first.kill();
    }
    try (var second = serve(String.valueOf(URI.create(url).getPort()))) {
      second.printed(READY);
      assertThat(admin.get("/").body()).contains("Signed in as Morwen");
      assertThat(second.stop()).isEmpty();
    }
    assertThat(folder.resolve("rushlight.closed")).exists();
  }

  @Test
  void aBadSettingStopsTheStartWithOneLine() throws IOException {
    try (var jar = serve("seventy")) {
      assertThat(jar.failure())
          .containsExactly("rushlight: PORT must be a number from 0 to 65535, not \"seventy\".");
    }
  }

  @Test
  void aPortOrAFolderInUseStopsTheStartWithOneLine(@TempDir Path other) throws IOException {
    try (var onThePort = new Server(other);
        var jar = serve(String.valueOf(onThePort.app().port()))) {
      assertThat(jar.failure()).singleElement().asString().contains("Cannot listen");
      try (var inTheFolder = new Jar(Map.of("PORT", "0", "DATA_DIR", other.toString()))) {
        assertThat(inTheFolder.failure()).singleElement().asString().contains("already using");
      }
    }
  }

  private Jar serve(String port) throws IOException {
    return new Jar(Map.of("PORT", port, "DATA_DIR", folder.toString()));
  }
}
