package rushlight.account;

import org.jspecify.annotations.Nullable;

/** The hashes of an account's password and of its OpenID identity. It has one or both. */
record AccountCredentials(@Nullable String passwordHash, @Nullable String identityHash) {}
