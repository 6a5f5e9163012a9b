package rushlight.account;

import java.time.Duration;
import java.time.InstantSource;
import java.util.List;
import java.util.Objects;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.storage.Database;
import rushlight.web.Names;
import rushlight.web.Problem;
import rushlight.web.Tokens;

/** One-time links that invite a referee or reset a password. Only a hash is kept. */
public record AccountLinks(Database database, InstantSource clock) {
  public static final Duration INVITATION_LIFETIME = Duration.ofDays(14);
  public static final Duration RESET_LIFETIME = Duration.ofHours(24);

  /**
   * A link that still works.
   *
   * @param name whom it was made for
   */
  public record Link(String id, @Nullable String accountId, String name, long expiresAt) {}

  /** The path of a link that makes its opener a referee. */
  public String invite(String name) {
    String tidy = Names.tidy(name, Accounts.LONGEST_NAME);
    return "/sign-up/" + database.write(handle -> issue(handle, null, tidy, INVITATION_LIFETIME));
  }

  /** The path of a link that sets an account's password. It replaces any earlier one. */
  public String reset(String name) {
    return "/reset/"
        + database.write(
            handle -> {
              String id =
                  handle
                      .select("select id from account where name_key = ?", Accounts.key(name))
                      .mapTo(String.class)
                      .findOne()
                      .orElseThrow(() -> new Problem(404, "There is no account called {}.", name));
              handle.execute("delete from account_link where account_id = ?", id);
              return issue(handle, id, Names.tidy(name, Accounts.LONGEST_NAME), RESET_LIFETIME);
            });
  }

  /** Those not yet taken up, oldest first. */
  public List<Link> invitations() {
    return database.read(handle -> select(handle, "account_id is null order by expires_at"));
  }

  public void withdraw(String id) {
    database.write(handle -> spend(handle, id));
  }

  Link invitation(Handle handle, String token) {
    return find(handle, "account_id is null", token);
  }

  /** The id of the account that a reset link is for. */
  String resets(Handle handle, String token) {
    return Objects.requireNonNull(find(handle, "account_id is not null", token).accountId);
  }

  static int spend(Handle handle, String id) {
    return handle.execute("delete from account_link where id = ?", id);
  }

  private Link find(Handle handle, String kind, String token) {
    return select(handle, kind + " and token_hash = ?", Tokens.hash(token)).stream()
        .findFirst()
        .orElseThrow(
            () ->
                new Problem(
                    410, "This link has been used or has expired. Ask the admin for a new one."));
  }

  private List<Link> select(Handle handle, String clause, Object... values) {
    return handle
        .select("select * from account_link where " + clause, values)
        .map(
            (row, statement) ->
                new Link(
                    row.getString("id"),
                    row.getString("account_id"),
                    row.getString("name"),
                    row.getLong("expires_at")))
        .filter(link -> link.expiresAt > clock.millis())
        .list();
  }

  private String issue(Handle handle, @Nullable String accountId, String name, Duration lifetime) {
    String token = Tokens.secret();
    handle.execute("delete from account_link where expires_at <= ?", clock.millis());
    handle.execute(
        "insert into account_link (id, token_hash, account_id, name, expires_at) values (?, ?, ?, ?, ?)",
        Tokens.id(),
        Tokens.hash(token),
        accountId,
        name,
        clock.millis() + lifetime.toMillis());
    return token;
  }
}
