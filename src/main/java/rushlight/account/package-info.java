/** Accounts, and the sign-ins of referees and guests. */
@NullMarked
package rushlight.account;

import org.jspecify.annotations.NullMarked;
