package rushlight;

import java.net.InetAddress;
import java.net.UnknownHostException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import rushlight.web.Address;

/** The host's settings, checked. Port 0 means any free port. */
public record Config(InetAddress host, int port, Path dataDir, @Nullable String baseUrl) {
  private static final Pattern BASE_URL =
      Pattern.compile("https?://([a-z0-9.-]+|\\[[0-9a-f:]+])(:\\d{1,5})?/?");

  /** Reads the settings from environment variables. A blank one counts as not set. */
  public static Config from(Map<String, String> environment) {
    Function<String, Optional<String>> setting =
        name ->
            Optional.ofNullable(environment.get(name))
                .map(String::strip)
                .filter(value -> !value.isEmpty());
    if (setting.apply("DATABASE_URL").isPresent()) {
      throw new IllegalArgumentException(
          "DATABASE_URL is not supported yet. Unset it, and Rushlight keeps its data in DATA_DIR.");
    }
    return new Config(
        parseHost(setting.apply("HOST").orElse("127.0.0.1")),
        parsePort(setting.apply("PORT").orElse("7070")),
        parseFolder(setting.apply("DATA_DIR").orElse("data")),
        setting.apply("BASE_URL").map(Config::parseBaseUrl).orElse(null));
  }

  Address address() {
    return new Address(baseUrl, host.isLoopbackAddress());
  }

  /** Where a browser on the server's own machine finds it. */
  String localUrl(int boundPort) {
    String name = host.isAnyLocalAddress() ? "localhost" : host.getHostAddress();
    return "http://" + (name.contains(":") ? "[" + name + "]" : name) + ":" + boundPort;
  }

  private static InetAddress parseHost(String value) {
    try {
      return InetAddress.getAllByName(value)[0];
    } catch (UnknownHostException e) {
      throw bad("HOST", "an address of this machine, such as 127.0.0.1 or 0.0.0.0", value);
    }
  }

  private static int parsePort(String value) {
    if (!value.matches("\\d{1,5}") || Integer.parseInt(value) > 65_535) {
      throw bad("PORT", "a number from 0 to 65535", value);
    }
    return Integer.parseInt(value);
  }

  private static Path parseFolder(String value) {
    var folder = Path.of(value);
    // A semicolon would end the path in the database's URL.
    if (Files.isRegularFile(folder) || folder.toAbsolutePath().toString().contains(";")) {
      throw bad("DATA_DIR", "a folder with no semicolon in its path", value);
    }
    return folder;
  }

  private static String parseBaseUrl(String value) {
    String url = value.toLowerCase(Locale.ROOT);
    if (!BASE_URL.matcher(url).matches()) {
      throw bad("BASE_URL", "an address with no path, such as https://table.example.org", value);
    }
    return url.replaceFirst("/$", "");
  }

  private static IllegalArgumentException bad(String name, String wanted, String value) {
    return new IllegalArgumentException(name + " must be " + wanted + ", not \"" + value + "\".");
  }
}
