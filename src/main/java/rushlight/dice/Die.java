package rushlight.dice;

import rushlight.text.Message;

/** A die as it fell. Its name tells it from every other die of the same step. */
public record Die(String name, int sides, int face, boolean dropped) implements Mark {
  Die drop() {
    return new Die(name, sides, face, true);
  }

  @Override
  public Message asMessage() {
    return Message.die(name, dropped);
  }
}
