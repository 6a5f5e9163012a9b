package rushlight.lobby;

import java.time.InstantSource;
import java.util.List;
import org.jdbi.v3.core.Handle;
import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Ruleset;
import rushlight.storage.Database;
import rushlight.web.Names;
import rushlight.web.Tokens;

/** The campaigns on this server, by name and ruleset. */
public record CampaignDirectory(Database database, Seats seats, InstantSource clock) {
  private static final int LONGEST_NAME = 80;

  /** A campaign as a list shows it. */
  public record Listing(String id, String name, String ruleset) {
    /** What its ruleset is called. */
    public String rulesetAmong(List<Ruleset> rulesets) {
      return Ruleset.among(rulesets, ruleset).map(Ruleset::name).orElse(ruleset);
    }
  }

  /**
   * A campaign as the admin sees it.
   *
   * @param ownerName the name of its referee's account, or nothing
   */
  public record Summary(Listing listing, String ownerName, int seats, long createdAt) {}

  /** The account of a campaign's referee, whose id is empty if it has been deleted. */
  public record Owner(String accountId, boolean admin) {}

  /** Makes a campaign with an open invite, and returns its referee's seat. */
  public Seat create(String typedName, String ruleset, String refereeName, Holder referee) {
    String id = Tokens.id();
    return seats.change(
        id,
        (handle, seating) -> {
          insert(handle, id, typedName, ruleset, null);
          Invites.renew(handle, id, clock);
          return seating.add(handle, refereeName, Role.REFEREE, referee);
        });
  }

  /** Makes one that counts as deleted long ago, and returns its id. */
  public String createUnreachable(String typedName, String ruleset) {
    String id = Tokens.id();
    database.write(handle -> insert(handle, id, typedName, ruleset, DeletedCampaigns.LONG_AGO));
    return id;
  }

  void rename(String campaignId, String typedName) {
    String name = Names.tidy(typedName, LONGEST_NAME);
    seats.change(
        campaignId,
        (handle, seating) ->
            handle.execute("update campaign set name = ? where id = ?", name, campaignId));
  }

  /** Removes a seat, and changes the invite so that its holder cannot walk back in. */
  void expel(Seat seat) {
    seats.change(
        seat.campaignId(),
        (handle, seating) -> {
          seating.remove(handle, seat);
          return Invites.renew(handle, seat.campaignId(), clock);
        });
  }

  /** Newest first. */
  public List<Summary> all() {
    return database.read(
        handle ->
            handle
                .select(
                    """
                    select c.id, c.name, c.ruleset, c.created_at, coalesce(a.name, '') as owner_name,
                           (select count(*) from seat where campaign_id = c.id) as seats
                    from campaign c
                    join seat s on s.campaign_id = c.id and s.role = 'REFEREE'
                    left join account a on a.id = s.account_id
                    where c.deleted_at is null
                    order by c.created_at desc
                    """)
                .map(
                    (row, statement) ->
                        new Summary(
                            new Listing(
                                row.getString("id"),
                                row.getString("name"),
                                row.getString("ruleset")),
                            row.getString("owner_name"),
                            row.getInt("seats"),
                            row.getLong("created_at")))
                .list());
  }

  public Listing get(String campaignId) {
    return database.read(
        handle ->
            handle
                .select("select name, ruleset from campaign where id = ?", campaignId)
                .map(
                    (row, statement) ->
                        new Listing(campaignId, row.getString("name"), row.getString("ruleset")))
                .one());
  }

  public Owner ownerOf(String campaignId) {
    return database.read(
        handle ->
            handle
                .select(
                    "select a.id, a.standing = 'ADMIN' from seat s join account a on a.id = s.account_id where s.campaign_id = ? and s.role = 'REFEREE'",
                    campaignId)
                .map((row, statement) -> new Owner(row.getString(1), row.getBoolean(2)))
                .findOne()
                .orElse(new Owner("", false)));
  }

  private int insert(
      Handle handle, String id, String typedName, String ruleset, @Nullable Long deletedAt) {
    return handle
        .createUpdate(
            "insert into campaign (id, name, ruleset, created_at, deleted_at) values (?, ?, ?, ?, ?)")
        .bind(0, id)
        .bind(1, Names.tidy(typedName, LONGEST_NAME))
        .bind(2, ruleset)
        .bind(3, clock.millis())
        .bind(4, deletedAt)
        .execute();
  }
}
