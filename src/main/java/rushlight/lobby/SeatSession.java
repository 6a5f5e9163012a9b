package rushlight.lobby;

import rushlight.account.SignIn;

/** A browser in a seat. A socket outlives its request, so it keeps this to ask again. */
public record SeatSession(SignIn signIn, Seat seat) {}
