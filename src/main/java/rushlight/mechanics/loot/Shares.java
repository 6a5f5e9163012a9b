package rushlight.mechanics.loot;

import java.util.List;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Refusal;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Scene;
import rushlight.engine.things.Creature;
import rushlight.mechanics.saves.RollCall;
import rushlight.text.Message;

/**
 * An amount divided among creatures, with each part rounded down.
 *
 * @param share how much of a full share each takes, in hundredths
 */
public record Shares(List<Creature> among, ToIntFunction<Creature> share, int amount) {
  private static final int FULL = 100;

  /** Among those whom a form named, or the whole party if it named nobody. */
  public static Shares of(Scene scene, Inputs inputs, ToIntFunction<Creature> share, int amount) {
    List<Creature> among =
        Lists.those(RollCall.ofMembers(scene).chosen(inputs), who -> share.applyAsInt(who) > 0);
    Refusal.unless(!among.isEmpty(), "None of them takes a share.");
    return new Shares(among, share, amount);
  }

  public int partOf(Creature who) {
    return (int) ((long) amount * share.applyAsInt(who) / among.stream().mapToInt(share).sum());
  }

  public int leftOver() {
    return amount - among.stream().mapToInt(this::partOf).sum();
  }

  /** A line for each, such as "Pip (50% of a share): 20 coins". */
  public List<Message> sums(Function<Creature, Message> gets) {
    return Lists.each(among, who -> line(who, gets.apply(who)));
  }

  private Message line(Creature who, Message gets) {
    int hundredths = share.applyAsInt(who);
    return hundredths == FULL
        ? Message.of("{}: {}", who, gets)
        : Message.of("{} ({}% of a share): {}", who, hundredths, gets);
  }
}
