package rushlight.account;

import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;

/**
 * An OpenID Connect provider, as the host has set it up.
 *
 * @param name what the sign-in button calls it
 */
public record Provider(String issuer, String clientId, String secret, String name) {
  /** Tokens may cross a network only under TLS. */
  private static final Pattern ISSUER =
      Pattern.compile(
          "(https://[\\w.-]+|http://(localhost|127\\.0\\.0\\.1))(:\\d{1,5})?(/[\\w./~-]*)?");

  /** Reads the OIDC_ settings. With no issuer there is no provider. */
  public static Optional<Provider> from(Function<String, Optional<String>> setting) {
    if (setting.apply("OIDC_ISSUER").isEmpty()) {
      for (String name : List.of("OIDC_CLIENT_ID", "OIDC_CLIENT_SECRET")) {
        if (setting.apply(name).isPresent()) {
          throw new IllegalArgumentException(name + " needs OIDC_ISSUER to be set too.");
        }
      }
    }
    Function<String, String> needed =
        name ->
            setting
                .apply(name)
                .orElseThrow(
                    () ->
                        new IllegalArgumentException(
                            "OIDC_ISSUER needs " + name + " to be set too."));
    return setting
        .apply("OIDC_ISSUER")
        .map(Provider::checked)
        .map(
            issuer ->
                new Provider(
                    issuer,
                    needed.apply("OIDC_CLIENT_ID"),
                    needed.apply("OIDC_CLIENT_SECRET"),
                    setting.apply("OIDC_NAME").orElse(URI.create(issuer).getAuthority())));
  }

  private static String checked(String issuer) {
    if (!ISSUER.matcher(issuer).matches()) {
      throw new IllegalArgumentException(
          "OIDC_ISSUER must be an address such as https://id.example.org, not \"" + issuer + "\".");
    }
    return issuer.replaceFirst("/$", "");
  }

  /** Without the secret. */
  @Override
  public String toString() {
    return issuer;
  }
}
