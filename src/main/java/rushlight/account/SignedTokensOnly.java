package rushlight.account;

import com.nimbusds.jose.Algorithm;
import com.nimbusds.openid.connect.sdk.op.OIDCProviderMetadata;
import java.util.Optional;
import org.pac4j.oidc.config.OidcConfiguration;
import org.pac4j.oidc.metadata.IOidcOpMetadataResolver;
import org.pac4j.oidc.metadata.OidcOpMetadataResolver;

/**
 * Pac4j's settings, changed to refuse an unsigned token. As they come, they refuse the whole
 * provider if it so much as lists "none" among its ways of signing.
 */
final class SignedTokensOnly extends OidcConfiguration {
  @Override
  protected IOidcOpMetadataResolver createNewOpMetadataResolver() {
    var resolver =
        new OidcOpMetadataResolver(this) {
          @Override
          protected OIDCProviderMetadata retrieveMetadata() {
            var metadata = super.retrieveMetadata();
            Optional.ofNullable(metadata.getIDTokenJWSAlgs())
                .map(listed -> listed.stream().filter(it -> !Algorithm.NONE.equals(it)).toList())
                .ifPresent(metadata::setIDTokenJWSAlgs);
            return metadata;
          }
        };
    resolver.init();
    return resolver;
  }
}
