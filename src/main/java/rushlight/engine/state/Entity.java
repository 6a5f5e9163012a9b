package rushlight.engine.state;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Step;
import rushlight.engine.things.Creature;
import rushlight.text.Message;
import rushlight.text.MessageArgument;

/**
 * A handle on one thing in a scene. It reads through to the scene, so within a step it is never
 * stale. Only a {@link Step} writes.
 */
public class Entity implements MessageArgument {
  public static final Field<String> NAME = Field.line("name", "Name").observable();
  public static final Field<String> HOLDER = Field.line("holder", "Holder");
  public static final Field<String> SEAT = Field.line("seat", "Seat");
  public static final Field<Boolean> SECRET = Field.flag("secret", "Secret").secret();

  private final Scene scene;
  private final String id;

  public Entity(Scene scene, String id) {
    this.scene = scene;
    this.id = id;
  }

  public final Scene scene() {
    return scene;
  }

  public final String id() {
    return id;
  }

  public final String kind() {
    return scene.kindOf(id);
  }

  public final boolean exists() {
    return !kind().isEmpty();
  }

  public final <T> T get(Field<T> field) {
    Object stored = scene.stored(this, field);
    return field.bounded(stored == null ? field.initial() : field.type().load(stored), this);
  }

  public final boolean is(Field<Boolean> flag) {
    return get(flag);
  }

  public final Optional<Entity> holder() {
    String holder = get(HOLDER);
    return holder.isEmpty() ? Optional.empty() : scene.find(holder);
  }

  /** The creature that this is, or that has it, however deep in its pack. */
  public final Optional<Creature> bearer() {
    return this instanceof Creature who ? Optional.of(who) : holder().flatMap(Entity::bearer);
  }

  public final List<Entity> held() {
    return scene.heldBy(id).stream().flatMap(each -> scene.find(each).stream()).toList();
  }

  public final <E extends Entity> List<E> held(Kind<E> kind) {
    return scene.heldBy(id, kind);
  }

  /** The name as stored, which a thing such as the party lacks. Users are shown the title. */
  public String name() {
    return get(NAME);
  }

  /** What users see it called. */
  public Message title() {
    return Message.name(name());
  }

  @Override
  public final Message asMessage() {
    return title().hiddenIf(isHidden());
  }

  /** The seat that runs it, or empty if only the referee does. */
  public final String seat() {
    String own = get(SEAT);
    return own.isEmpty() ? holder().map(Entity::seat).orElse("") : own;
  }

  /** Whether players do not know that it exists. */
  public boolean isHidden() {
    return is(SECRET) || holder().filter(Entity::isHidden).isPresent();
  }

  /** The seats that have been shown it, though it is hidden from the rest. */
  public List<String> confidants() {
    return List.of();
  }

  public final boolean isConfidedTo(String seat) {
    return confidants().contains(seat);
  }

  /** Whether players may read its numbers. */
  public boolean isOpen() {
    return !isHidden() && holder().map(Entity::isOpen).orElse(true);
  }

  @Override
  public final boolean equals(@Nullable Object other) {
    return other instanceof Entity thing && id.equals(thing.id);
  }

  @Override
  public final int hashCode() {
    return id.hashCode();
  }

  @Override
  public final String toString() {
    return title().toString();
  }
}
