package rushlight.account;

import java.util.Optional;
import org.jdbi.v3.core.Handle;
import rushlight.storage.Database;
import rushlight.web.Problem;

/** Who may have an account, and of what standing, whether it has a password or a provider. */
public record SignUpPolicy(Database database, AccountLinks links, HeldSeats seats) {
  private static final String OPEN = "open sign-up";

  /**
   * What may entitle a visitor to an account.
   *
   * @param invitation the admin's token, or nothing
   */
  record Ticket(String invitation, boolean seatedGuest) {}

  public boolean isOpen() {
    return database.read(SignUpPolicy::isOpen);
  }

  public void setOpen(boolean open) {
    database.write(
        handle -> {
          handle.execute("delete from server_switch where name = ?", OPEN);
          return open ? handle.execute("insert into server_switch (name) values (?)", OPEN) : 0;
        });
  }

  Ticket ticket(Optional<SignIn> visitor, String invitation) {
    return new Ticket(
        invitation, visitor.filter(it -> it.account() == null).filter(this::hasSeat).isPresent());
  }

  /** The role that a ticket gives. Throws if it gives none. */
  AccountRole inspect(Ticket ticket) {
    return database.read(handle -> inspect(handle, ticket));
  }

  AccountRole spend(Handle handle, Ticket ticket) {
    AccountRole standing = inspect(handle, ticket);
    if (!ticket.invitation.isEmpty()) {
      AccountLinks.spend(handle, links.invitation(handle, ticket.invitation).id());
    }
    return standing;
  }

  private boolean hasSeat(SignIn guest) {
    return !database.read(handle -> seats.linkedTo(handle, guest)).isEmpty();
  }

  private AccountRole inspect(Handle handle, Ticket ticket) {
    if (!ticket.invitation.isEmpty()) {
      links.invitation(handle, ticket.invitation);
      return AccountRole.REFEREE;
    }
    if (isOpen(handle)) {
      return AccountRole.REFEREE;
    }
    if (ticket.seatedGuest) {
      return AccountRole.PLAYER;
    }
    throw new Problem(
        403,
        "Referees join this server by invitation, so ask its admin for one. To play, open the link from your referee.");
  }

  private static boolean isOpen(Handle handle) {
    return handle
            .select("select count(*) from server_switch where name = ?", OPEN)
            .mapTo(int.class)
            .one()
        > 0;
  }
}
