package rushlight.account;

import org.jspecify.annotations.Nullable;

/** What opens an account: a password, an identity at the provider, or either. */
record AccountCredentials(@Nullable String passwordHash, @Nullable String identityHash) {}
