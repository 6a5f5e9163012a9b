package rushlight.account;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.testing.Jar;
import rushlight.testing.OpenIdProvider;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

class ProviderIT {
  @TempDir Path folder;

  @Test
  void thePackagedJarSignsInThroughAProvider() throws IOException {
    try (var provider = new OpenIdProvider();
        var jar = serve(provider.settings())) {
      String url = jar.printed("Rushlight is at ");
      var admin = new Visitor(url);
      admin.submit(
          URI.create(jar.printed("setup: ")).getPath(),
          "name",
          "Morwen",
          "password",
          Server.PASSWORD);
      admin.get(provider.visit(admin, "Morwen", "")).location();

      var phone = new Visitor(url);
      phone.get(provider.visit(phone, "Morwen", "")).location();
      assertThat(phone.get("/").body()).contains("Signed in as Morwen");
    }
  }

  @Test
  void withNoProviderNoneOfItsLibrariesIsLoaded() throws IOException {
    Path loaded = folder.resolve("classes.txt");
    try (var jar = serve(Map.of("_JAVA_OPTIONS", "-Xlog:class+load:file=" + loaded))) {
      assertThat(new Visitor(jar.printed("Rushlight is at ")).get("/sign-in").status())
          .isEqualTo(200);
      jar.stop();
    }
    assertThat(Files.readAllLines(loaded))
        .anyMatch(line -> line.contains("org.pac4j.core"))
        .noneMatch(line -> line.matches(".*(pac4j.oidc|nimbusds|bouncycastle).*"));
  }

  private Jar serve(Map<String, String> more) throws IOException {
    var settings = new HashMap<>(more);
    settings.putAll(Map.of("PORT", "0", "DATA_DIR", folder.resolve("data").toString()));
    return new Jar(settings);
  }
}
