package rushlight.mechanics.gear;

import java.util.Map;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rules;
import rushlight.engine.state.Field;
import rushlight.engine.state.Scene;
import rushlight.engine.text.Words;
import rushlight.text.Message;

/**
 * A game's money: the coin that treasure is counted in, and any small change. Prices are always in
 * the smallest coin.
 *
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
    Map<Field<?>, String> purses =
        Map.of(
            Shop.COINS,
            hasChange() ? "Coins (" + coin + ")" : Words.capitalised(coin),
            Shop.CHANGE,
            "Change (" + change + ")");
    rules.adjust(
        Scene.Label.class,
        (asked, soFar) ->
            purses.containsKey(asked.field())
                ? soFar.becomes(Message.todo(purses.get(asked.field())))
                : soFar);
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
  public String noun() {
    return coin.isEmpty() || hasChange() ? "coins" : coin;
  }

  /** "12 coins", "12 gold" or "12 sp". */
  public String coins(long count) {
    String plain = count == 1 ? "coin" : "coins";
    return Words.figure(count) + " " + (coin.isEmpty() ? plain : coin);
  }

  /** A sum in the smallest coin, as "12 coins" or "1 sp 5 cp". */
  public String sum(long price) {
    return hasChange() ? words(price) : coins(price);
  }

  /** "12", or "1 sp 5 cp". */
  public String words(long price) {
    if (!hasChange()) {
      return Long.toString(price);
    }
    String coins = coins(price / perCoin);
    String rest = price % perCoin + " " + change;
    if (price % perCoin == 0) {
      return coins;
    }
    return price < perCoin ? rest : coins + " " + rest;
  }
}
