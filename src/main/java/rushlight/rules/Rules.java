package rushlight.rules;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A list of parts, joined. Immutable, and shared by every campaign that plays by it. */
public final class Rules {
  private final Builder joined;

  private Rules(Builder joined) {
    this.joined = joined;
  }

  public static Rules of(List<Part> parts) {
    Builder builder = new Builder();
    Stream.of(
            Creature.KIND,
            Item.KIND,
            Prompt.KIND,
            Party.KIND,
            Fight.KIND,
            Group.KIND,
            Clock.KIND,
            Options.KIND,
            Prep.ENCOUNTERS,
            Prep.TABLES,
            Prep.NOTES)
        .forEach(builder::kind);
    builder.moves(Prompt.DISMISS);
    parts.forEach(part -> part.join(builder));
    return new Rules(builder);
  }

  public Optional<Move<?>> move(String id) {
    return Optional.ofNullable(joined.moves.get(id));
  }

  public List<Move<?>> movesOn(Entity subject) {
    if (subject instanceof Prompt prompt) {
      return Lists.plus(move(prompt.get(Prompt.MOVE)).stream().toList(), Prompt.DISMISS);
    }
    return joined.movesByKind.getOrDefault(subject.kind(), List.of());
  }

  /** Whether things of this kind have a sheet. */
  public boolean describes(Entity thing) {
    return joined.sheets.containsKey(thing.kind());
  }

  public Sheet describe(Entity thing) {
    Sheet sheet = new Sheet();
    joined.sheets.getOrDefault(thing.kind(), List.of()).forEach(part -> part.accept(thing, sheet));
    return sheet;
  }

  public void react(Step step, Happening what) {
    joined.reactions.getOrDefault(what.getClass(), List.of()).forEach(it -> it.accept(step, what));
  }

  public List<Rule.Topic> topics() {
    return Collections.unmodifiableList(joined.topics);
  }

  /** The tally that pays for a re-roll, in a game that has one. */
  public Optional<Field<Integer>> rerollCurrency() {
    return Optional.ofNullable(joined.rerollCurrency);
  }

  @SuppressWarnings("unchecked") // adjust() files each adjuster under its own question's class.
  <T> Answer<T> answer(Question<T> question) {
    Answer<T> answer = new Answer<>(question.atFirst(), List.of());
    for (Object adjuster : joined.adjusters.getOrDefault(question.getClass(), List.of())) {
      answer = ((Adjuster<Question<T>, T>) adjuster).adjust(question, answer);
    }
    return answer;
  }

  /** A thing whose part is not in this game is kept, though nothing can be done with it. */
  Kind<?> kind(String name) {
    Kind<?> known = joined.kinds.get(name);
    return known == null ? new Kind<>(name, Entity::new) : known;
  }

  @FunctionalInterface
  public interface Adjuster<Q, T> {
    Answer<T> adjust(Q asked, Answer<T> soFar);
  }

  /** What parts add themselves to. Everything runs in the order in which it was added. */
  public static final class Builder {
    private final Map<String, Kind<?>> kinds = new HashMap<>();
    private final Map<String, Move<?>> moves = new HashMap<>();
    private final Map<String, List<Move<?>>> movesByKind = new HashMap<>();
    private final Map<Class<?>, List<Object>> adjusters = new HashMap<>();
    private final Map<Class<?>, List<BiConsumer<Step, Happening>>> reactions = new HashMap<>();
    private final Map<String, List<BiConsumer<Entity, Sheet>>> sheets = new HashMap<>();
    private final List<Rule.Topic> topics = new ArrayList<>();
    private @Nullable Field<Integer> rerollCurrency;

    private Builder() {}

    public void kind(Kind<?> kind) {
      kinds.put(kind.name(), kind);
    }

    public void moves(Move<?>... added) {
      for (Move<?> move : added) {
        if (moves.put(move.id(), move) != null) {
          throw new IllegalArgumentException("Two moves are called " + move.id());
        }
        file(movesByKind, move.kind().name(), move);
      }
    }

    public <T, Q extends Question<T>> void adjust(Class<Q> question, Adjuster<Q, T> adjuster) {
      file(adjusters, question, adjuster);
    }

    public <H extends Happening> void after(Class<H> happening, BiConsumer<Step, H> reaction) {
      file(reactions, happening, (step, what) -> reaction.accept(step, happening.cast(what)));
    }

    /** Adds to the sheets of a kind. A field can be edited by hand only if a sheet shows it. */
    public <E extends Entity> void describe(Kind<E> kind, BiConsumer<E, Sheet> piece) {
      file(
          sheets,
          kind.name(),
          (thing, sheet) -> piece.accept(kind.handle().apply(thing.scene(), thing.id()), sheet));
    }

    /** Adds switches to the campaign's options, each explained by its field's help. */
    public void options(Panel panel, Field<?>... switches) {
      describe(
          Options.KIND,
          (options, sheet) ->
              Stream.of(switches).forEach(it -> sheet.add(panel, Stat.of(it).note(it.help()))));
    }

    /** Says what this part does, for the table's rulebook. */
    public void explain(String title, Rule... rules) {
      topics.add(new Rule.Topic(title, List.of(rules)));
    }

    void borrow(Part part) {
      int known = topics.size();
      part.join(this);
      topics
          .subList(known, topics.size())
          .replaceAll(
              it -> new Rule.Topic(it.title(), it.rules().stream().map(Rule::asBorrowed).toList()));
    }

    public void rerollsCost(Field<Integer> tally) {
      rerollCurrency = tally;
    }

    private static <K, V> void file(Map<K, List<V>> lists, K key, V value) {
      lists.computeIfAbsent(key, unused -> new ArrayList<>()).add(value);
    }
  }
}
