package rushlight.engine.state;

import com.google.errorprone.annotations.CompileTimeConstant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rushlight.engine.api.Answer;
import rushlight.engine.api.Option;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.things.Clock;
import rushlight.engine.things.Fight;
import rushlight.engine.things.Options;
import rushlight.engine.things.Party;
import rushlight.text.Message;

/** A game as it stands, under its rules. Read-only. */
public final class Scene {
  private Rules rules;
  private @Nullable State ruledBy;
  private final Supplier<State> state;

  private final BiConsumer<String, String> reader;
  private final boolean veiled;
  private BiConsumer<Entity, Field<?>> examiner = (thing, field) -> {};

  public Scene(Rules rules, Supplier<State> state) {
    this(rules, state, (thing, key) -> {});
  }

  /** Tells {@code reader} of each value that is read, as {@link State#differences} names them. */
  public Scene(Rules rules, Supplier<State> state, BiConsumer<String, String> reader) {
    this(rules, state, reader, false);
  }

  private Scene(
      Rules rules, Supplier<State> state, BiConsumer<String, String> reader, boolean veiled) {
    this.veiled = veiled;
    this.reader = reader;
    this.rules = rules;
    this.state = state;
  }

  /** This scene, but showing {@code examiner} each field that is read and has a stored value. */
  public Scene examinedBy(BiConsumer<Entity, Field<?>> examiner) {
    Scene examined = new Scene(rules, state, reader);
    examined.examiner = examiner;
    return examined;
  }

  /** They follow the mix in the options, even within the step that changes it. */
  public Rules rules() {
    State now = state();
    if (!now.equals(ruledBy)) {
      rules = rules.in(now);
      ruledBy = now;
    }
    return rules;
  }

  /** The same way of looking, at another state. */
  public Scene over(Supplier<State> other) {
    return new Scene(rules, other, reader, veiled);
  }

  /** For a player, it has no secret values, and nothing holds anything secret. */
  public Scene knownTo(Viewer by) {
    return new Scene(rules, state, reader, !by.referee());
  }

  public Party party() {
    return new Party(this, Party.KIND.name());
  }

  public Fight fight() {
    return new Fight(this, Fight.KIND.name());
  }

  public Clock clock() {
    return new Clock(this, Clock.KIND.name());
  }

  public Options options() {
    return new Options(this, Options.KIND.name());
  }

  /** The players' seats, by id and name, for a move that gives something to one of them. */
  public List<Option> seats() {
    reader.accept("", State.SEATS);
    return state().seats();
  }

  public <T> T option(Field<T> option) {
    return options().get(option);
  }

  public <E extends Entity> List<E> all(Kind<E> kind) {
    reader.accept(kind.name(), State.ALL);
    List<String> ids = state().ofKind(kind.name());
    List<E> all = new ArrayList<>(ids.size());
    for (String id : ids) {
      all.add(kind.handle().apply(this, id));
    }
    return all;
  }

  /** Those of the ids that name a thing of this kind, in the order given. */
  public <E extends Entity> List<E> among(Kind<E> kind, List<String> ids) {
    List<E> found = new ArrayList<>();
    for (String id : ids) {
      if (isA(kind, id)) {
        found.add(kind.handle().apply(this, id));
      }
    }
    return found;
  }

  public <E extends Entity> Optional<E> find(Kind<E> kind, String id) {
    return isA(kind, id) ? Optional.of(kind.handle().apply(this, id)) : Optional.empty();
  }

  public Optional<Entity> find(String id) {
    return value(id, State.KIND) instanceof String kind
        ? Optional.of(rules().kind(kind).handle().apply(this, id))
        : Optional.empty();
  }

  public <T> Answer<T> ask(Question<T> question) {
    return rules().answer(question);
  }

  /** What this table calls a field. */
  public Message label(Field<?> field) {
    return ask(new Label(this, field)).value();
  }

  /** One of our own sentences, with this table's names for the scores and HP in it. */
  public Message reworded(Message text) {
    return ask(new Rule.Wording(this, text)).value();
  }

  public Message reworded(@CompileTimeConstant String pattern, Object... args) {
    return reworded(Message.of(pattern, args));
  }

  public State state() {
    return state.get();
  }

  /** A value of the wrong type, which only an import could bring, counts as none. */
  @Nullable Object stored(Entity thing, Field<?> field) {
    Object stored = veiled && field.isSecret() ? null : value(thing.id(), field.storedKey());
    if (stored == null) {
      return null;
    }
    examiner.accept(thing, field);
    return field.type().fits(stored) ? stored : null;
  }

  @Nullable Object value(String id, String key) {
    reader.accept(id, key);
    return state().value(id, key);
  }

  List<String> heldBy(String id) {
    reader.accept(id, State.HELD);
    List<String> held = state().heldBy(id);
    return veiled
        ? held.stream().filter(it -> value(it, Entity.SECRET.key()) == null).toList()
        : held;
  }

  /** Things are asked for conditions and prompts all the time, and mostly there are none at all. */
  <E extends Entity> List<E> heldBy(String id, Kind<E> kind) {
    List<String> held = heldBy(id);
    return among(kind, state().ofKind(kind.name()).isEmpty() ? List.of() : held);
  }

  private boolean isA(Kind<?> kind, String id) {
    return kind.name().equals(value(id, State.KIND));
  }

  /** What is this field called here? */
  public record Label(Scene scene, Field<?> field) implements Question<Message> {
    @Override
    public Message atFirst() {
      return field.label();
    }
  }
}
