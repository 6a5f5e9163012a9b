package rushlight;

import static java.nio.file.attribute.PosixFilePermission.OWNER_READ;
import static java.nio.file.attribute.PosixFilePermission.OWNER_WRITE;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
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

  @Test
  void aFolderThatCannotBeWrittenStopsTheStartWithOneLine() throws IOException {
    Path underAFile = Files.createFile(folder.resolve("file")).resolve("data");
    try (var jar = new Jar(Map.of("PORT", "0", "DATA_DIR", underAFile.toString()))) {
      assertThat(jar.failure())
          .singleElement()
          .asString()
          .contains("Cannot write to the data folder");
    }
  }

  @Test
  void theHostsCommandsReachARunningServerThroughASocketThatIsItsOwnersAlone(@TempDir Path empty)
      throws IOException {
    var settings = Map.of("DATA_DIR", folder.toString());
    String backup;
    try (var server = new Server(folder)) {
      server.admin();
      assertThat(Files.getPosixFilePermissions(folder.resolve("rushlight.sock")))
          .containsOnly(OWNER_READ, OWNER_WRITE);
      backup = new Jar(settings, "backup").success().get(0);
      String link = new Jar(settings, "reset-password", "morwen").success().get(0);
      assertThat(link).startsWith("reset: " + server.url());
      server
          .visitor()
          .submit(link.substring(link.indexOf("/reset/")), "password", "a newer, longer one")
          .location();
      assertThat(new Jar(settings, "reset-password", "Nobody").failure())
          .containsExactly("rushlight: There is no account called Nobody.");
    }
    var elsewhere = Map.of("DATA_DIR", empty.toString());
    assertThat(new Jar(elsewhere, "backup").failure())
        .singleElement()
        .asString()
        .contains("no data");
    new Jar(elsewhere, "restore", backup).success();
    assertThat(new Jar(elsewhere, "reset-password", "Morwen").success())
        .singleElement()
        .asString()
        .contains("/reset/");
  }

  private Jar serve(String port) throws IOException {
    return new Jar(Map.of("PORT", port, "DATA_DIR", folder.toString()));
  }
}
