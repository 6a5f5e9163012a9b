package rushlight.endure;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import rushlight.campaign.GameJson;
import rushlight.mechanics.creature.Characters;
import rushlight.mechanics.gear.Shop;
import rushlight.storage.Database;
import rushlight.testing.Reply;
import rushlight.testing.Visitor;
import rushlight.web.Tokens;

/**
 * A campaign whose one character is paid a coin at a time. A payment changes the character, the log
 * and the revision together, so the three can be checked against each other and against the
 * replies.
 */
final class Purse {
  private static final String KEY = "pay-";

  final String campaign;
  private final Hosted server;
  private final String payment;
  private final Set<String> acknowledged = ConcurrentHashMap.newKeySet();

  Purse(Hosted server) {
    this.server = server;
    Visitor referee = server.admin;
    campaign = referee.post("/", "name", "The Counting House", "ruleset", "hosr").location();
    referee.command(
        campaign + "/do/" + Characters.CREATE + "/party", Tokens.id(), "atRandom", "true");
    String card = referee.get(campaign).html().expectFirst(".card [data-opens]").attr("data-opens");
    var coins =
        referee.get(campaign + "?open=" + card).html().expectFirst("form[hx-post$='field=coins']");
    payment = coins.attr("hx-post");
    assertThat(
            referee
                .command(payment, Tokens.id(), "value", "0", "saw", coins.attr("data-stored"))
                .status())
        .isEqualTo(204);
  }

  Reply pay() {
    String key = KEY + Tokens.id();
    Reply reply = server.admin.command(payment, key, "value", "+1");
    if (reply.status() == 204) {
      acknowledged.add(key);
    }
    return reply;
  }

  int acknowledged() {
    return acknowledged.size();
  }

  Visitor seat(String name) {
    var player = new Visitor(server.url());
    player.submit(server.admin.get(campaign + "/invite").sharedPath(), "name", name).location();
    return player;
  }

  /**
   * Checks that no acknowledged payment is lost and none is half made. Returns how many are stored.
   */
  int audit(Database database) {
    List<String> paid = balance(database);
    assertThat(acknowledged.stream().filter(Predicate.not(Set.copyOf(paid)::contains)))
        .as("lost")
        .isEmpty();
    return paid.size();
  }

  /** Checks that no payment is half made, and returns the keys of those that are stored. */
  List<String> balance(Database database) {
    List<String> keys =
        column(database, "select json from entry where campaign_id = ?").stream()
            .map(json -> GameJson.entry(json).key())
            .toList();
    List<String> paid = keys.stream().filter(key -> key.startsWith(KEY)).toList();
    int coins =
        column(database, "select json from thing where campaign_id = ?").stream()
            .mapToInt(json -> (Integer) GameJson.thing(json).getOrDefault(Shop.COINS.key(), 0))
            .sum();
    assertThat(coins).as("coins against the log").isEqualTo(paid.size());
    assertThat(column(database, "select revision from campaign where id = ?"))
        .as("revision against the log")
        .containsExactly(String.valueOf(Set.copyOf(keys).size()));
    return paid;
  }

  private List<String> column(Database database, String query) {
    return database.read(
        handle ->
            handle.select(query, campaign.substring("/c/".length())).mapTo(String.class).list());
  }
}
