package rushlight.library.read.found;

import java.util.Optional;

/**
 * An armour class.
 *
 * @param written the first number, as written
 * @param order which way it runs, if the text says
 */
public record Ac(int written, Optional<Order> order) {
  /** The two ways of writing one armour class add up to this. */
  public static final int BOTH_WAYS = 19;

  public enum Order {
    ASCENDING,
    DESCENDING
  }

  public int ascending(Order ifUnmarked) {
    return order.orElse(ifUnmarked) == Order.ASCENDING ? written : BOTH_WAYS - written;
  }
}
