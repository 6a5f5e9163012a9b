package rushlight.rules.treasure;

import java.util.List;
import java.util.function.Function;
import rushlight.rules.Creature;
import rushlight.rules.Inputs;
import rushlight.rules.Scene;
import rushlight.rules.parts.bx.Experience;
import rushlight.rules.table.Saves;

/** An amount divided among creatures by their shares, with each part rounded down. */
public record Shares(List<Creature> among, int amount) {
  private static final int FULL = 100;

  public Shares {
    among = among.stream().distinct().filter(who -> shareOf(who) > 0).toList();
  }

  /** Among those whom a form named, or the whole party if it named nobody. */
  public static Shares of(Scene scene, Inputs inputs, int amount) {
    List<Creature> named = scene.among(Creature.KIND, inputs.get(Saves.WHO));
    return new Shares(named.isEmpty() ? scene.party().members() : named, amount);
  }

  public int partOf(Creature who) {
    return (int) ((long) amount * shareOf(who) / among.stream().mapToInt(Shares::shareOf).sum());
  }

  public int leftOver() {
    return amount - among.stream().mapToInt(this::partOf).sum();
  }

  /** A line for each, such as "Pip (50% of a share): 20 coins". */
  public List<String> sums(Function<Creature, String> gets) {
    return among.stream()
        .map(
            who ->
                who
                    + (shareOf(who) == FULL ? "" : " (" + shareOf(who) + "% of a share)")
                    + ": "
                    + gets.apply(who))
        .toList();
  }

  private static int shareOf(Creature who) {
    return who.ask(new Experience.Share(who));
  }
}
