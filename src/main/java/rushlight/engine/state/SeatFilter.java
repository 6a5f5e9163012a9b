package rushlight.engine.state;

import org.jspecify.annotations.Nullable;
import rushlight.text.Message;

/** Decides, for each read of a player's scene, whether that seat gets the value. */
record SeatFilter(Visibility visibility, String seat, ReadListener listener) {
  boolean shows(String thing) {
    return allow(level(thing) != Visibility.Level.NONE);
  }

  /** A stored value as the seat may know it, or null. */
  @Nullable Object filter(String thing, Field<?> field, Object stored) {
    boolean allowed =
        switch (level(thing)) {
          case OPEN -> !field.isSecret();
          case OBSERVABLE -> field.isObservable();
          case NONE -> false;
        };
    if (!allow(allowed)) {
      return null;
    }
    return field.type() instanceof MessageType type ? withoutSecrets(type, stored) : stored;
  }

  Message withoutSecrets(Message message) {
    Message known = message.withoutSecrets();
    return allow(known.equals(message)) ? message : known;
  }

  private Object withoutSecrets(MessageType type, Object stored) {
    return type.store(withoutSecrets(type.load(stored)));
  }

  private Visibility.Level level(String thing) {
    Visibility.Access access = visibility.of(thing);
    if (access.confidants().isEmpty()) {
      return access.level();
    }
    listener.confided();
    return access.confidants().contains(seat) ? Visibility.Level.OPEN : access.level();
  }

  private boolean allow(boolean allowed) {
    if (!allowed) {
      listener.withheld();
    }
    return allowed;
  }
}
