package rushlight.mechanics.gear;

import java.util.List;
import java.util.Map;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rules;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.text.Message;

/**
 * A game's money: the coin that treasure is counted in, and any small change. Prices are always in
 * the smallest coin.
 *
 * @param coin an abbreviation such as "sp", except in {@link #GOLD}
 * @param perCoin how much small change makes one coin
 */
public record Coinage(String coin, String change, int perCoin) implements Part {
  public static final Coinage GOLD = new Coinage("gold", "", 1);
  private static final Coinage PLAIN = new Coinage("", "", 1);

  /** The usual rates, by which a game takes the coins that it lacks. */
  private static final Map<String, Integer> COPPER =
      Map.of("pp", 500, "gp", 100, "ep", 50, "sp", 10, "cp", 1);

  private record Used() implements Question<Coinage> {
    @Override
    public Coinage atFirst() {
      return PLAIN;
    }
  }

  public static Coinage of(Scene scene) {
    return scene.ask(new Used()).value();
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.adjust(Used.class, (asked, soFar) -> soFar.becomes(this));
    Map<Field<?>, Message> purses =
        Map.of(
            Shop.COINS,
            hasChange()
                ? Message.of("Coins ({})", symbol(coin))
                : Message.of("{, capital}", noun()),
            Shop.CHANGE,
            Message.of("Change ({})", symbol(change)));
    rules.adjust(
        Scene.Label.class,
        (asked, soFar) ->
            purses.containsKey(asked.field()) ? soFar.becomes(purses.get(asked.field())) : soFar);
  }

  private static Message symbol(String coin) {
    return switch (coin) {
      case "pp" -> Message.of("pp");
      case "gp" -> Message.of("gp");
      case "ep" -> Message.of("ep");
      case "sp" -> Message.of("sp");
      case "cp" -> Message.of("cp");
      default -> Message.verbatim(coin);
    };
  }

  public boolean hasChange() {
    return perCoin > 1;
  }

  /** What a coin such as "sp" is worth in copper pieces. Any other is taken for gold. */
  public static int copperIn(String coin) {
    return COPPER.getOrDefault(coin, 100);
  }

  public int copperPerCoin() {
    return copperIn(coin);
  }

  /** Copper pieces in this game's smallest coin, rounded down. */
  public long fromCopper(long copper) {
    return copper * perCoin / copperPerCoin();
  }

  public long copperLeftOver(long copper) {
    return copper % (copperPerCoin() / perCoin);
  }

  /** What the table calls money: "coins", or "gold". */
  public Message noun() {
    return Message.of(equals(GOLD) ? "gold" : "coins");
  }

  /** "12 coins", "12 gold" or "12 sp". */
  public Message coins(long count) {
    if (equals(GOLD)) {
      return Message.of("{, number} gold", count);
    }
    return coin.isEmpty()
        ? Message.of("{, plural, one {# coin} other {# coins}}", count)
        : Message.of("{, number} {}", count, symbol(coin));
  }

  /** A sum in the smallest coin, as "12 coins" or "1 sp 5 cp". */
  public Message sum(long price) {
    Message coins = coins(price / perCoin);
    if (price % perCoin == 0) {
      return coins;
    }
    Message rest = Message.of("{} {}", price % perCoin, symbol(change));
    return price < perCoin ? rest : Message.joined(" ", List.of(coins, rest));
  }

  /** As {@link #sum}, but a bare "12" where there is only one kind of coin. */
  public Message words(long price) {
    return hasChange() ? sum(price) : Message.of("{}", price);
  }
}
