package rushlight.engine.state;

/** Is told what is read from a scene, so that a cache knows what a result depends on. */
@FunctionalInterface
public interface ReadListener {
  ReadListener NONE = (thing, key) -> {};

  /** A value was read. It is named as {@link State#differences} names it. */
  void read(String thing, String key);

  /** Something was withheld from a player, so the referee would have read otherwise. */
  default void withheld() {}

  /** A thing that only some players know of was read, so another seat might read otherwise. */
  default void confided() {}
}
