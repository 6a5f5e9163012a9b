package rushlight.campaign;

import java.time.InstantSource;
import rushlight.storage.Database;
import rushlight.web.Names;
import rushlight.web.Tokens;

/** The campaigns on this server, by name and ruleset. */
public record Directory(Database database, Seats seats, InstantSource clock) {
  private static final int LONGEST_NAME = 80;

  /** A campaign as a list shows it. */
  public record Listing(String id, String name, String ruleset) {}

  /** Makes a campaign with an open invite, and returns its referee's seat. */
  public Seat create(String typedName, String ruleset, String refereeName, Holder referee) {
    String id = Tokens.id();
    String name = Names.tidy(typedName, LONGEST_NAME);
    return seats.change(
        id,
        (handle, seating) -> {
          handle.execute(
              "insert into campaign (id, name, ruleset, created_at) values (?, ?, ?, ?)",
              id,
              name,
              ruleset,
              clock.millis());
          Invites.insert(handle, id, clock);
          return seating.add(handle, refereeName, Role.REFEREE, referee);
        });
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
}
