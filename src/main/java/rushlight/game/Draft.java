package rushlight.game;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Clock;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Fight;
import rushlight.rules.Happening;
import rushlight.rules.Inputs;
import rushlight.rules.Kind;
import rushlight.rules.Moment;
import rushlight.rules.Move;
import rushlight.rules.Party;
import rushlight.rules.Prompt;
import rushlight.rules.Refusal;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.State;
import rushlight.rules.Step;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** A step in progress. It works on a state of its own, which is thrown away if it refuses. */
final class Draft implements Step {
  private static final int MOST_THINGS = 10_000;

  private final Order order;
  private final Cup cup;
  private final Effect earlier;
  private final Scene scene;
  private final Writes writes;
  private final List<Words> lines = new ArrayList<>();
  private final List<Sequel> sequels = new ArrayList<>();
  private final Set<Entry.Closing> closes = EnumSet.noneOf(Entry.Closing.class);
  private final Map<String, Integer> made = new HashMap<>();

  /** The topic of the rulebook that explains whatever is running. */
  private String topic = "";

  Draft(Game game, Order order, Cup cup, Effect earlier) {
    this.order = order;
    this.cup = cup;
    this.earlier = earlier;
    this.writes = new Writes(game.state());
    this.scene = new Scene(game.rules(), writes::state);
  }

  void play(Move<?> move, Entity subject) {
    if (!(subject instanceof Party)) {
      involve(subject);
    }
    topic = scene.rules().topicOf(move);
    move.play(this, subject, order.command().inputs());
    if (subject instanceof Prompt prompt && prompt.exists()) {
      raise(new Prompt.Settled(prompt));
      remove(prompt);
    }
    if (move.is(Move.Trait.ACTION)) {
      subject.bearer().ifPresent(who -> raise(new Fight.Acted(who)));
    }
  }

  void finish() {
    writes.written().stream()
        .flatMap(id -> scene.find(id).flatMap(Entity::bearer).stream())
        .distinct()
        .toList()
        .forEach(who -> raise(new Happening.Changed(who)));
  }

  State state() {
    return writes.state();
  }

  List<Sequel> sequels() {
    return sequels;
  }

  Entry entry(long number, String key, Entry.Nature nature, List<String> undid) {
    return new Entry(
        number,
        Ids.of(order.seed(), "entry#" + number),
        key,
        nature,
        Entry.Standing.STANDS,
        order,
        cup.cast(),
        writes.effect(),
        List.copyOf(lines),
        List.copyOf(closes),
        undid);
  }

  @Override
  public Scene scene() {
    return scene;
  }

  @Override
  public Viewer by() {
    return order.by();
  }

  @Override
  public Moment moment() {
    return order.moment();
  }

  @Override
  public <T> void set(Entity thing, Field<T> field, T value) {
    writes.set(thing.id(), field, field.bounded(value, thing));
  }

  @Override
  public <E extends Entity> E create(Kind<E> kind, String name) {
    return create(kind, name, "");
  }

  @Override
  public <E extends Entity> E create(Kind<E> kind, String name, Entity holder) {
    return create(kind, name, holder.id());
  }

  private <E extends Entity> E create(Kind<E> kind, String name, String holder) {
    Refusal.unless(
        state().things().size() < MOST_THINGS,
        "A campaign can hold 10,000 creatures, items and the like. Remove some first.");
    String label = kind.name() + "/" + holder;
    String id = Ids.of(order.seed(), label + "#" + made.merge(label, 1, Integer::sum));
    writes.create(id, kind, name, holder);
    return kind.handle().apply(scene, id);
  }

  @Override
  public void remove(Entity thing) {
    thing.held().forEach(this::remove);
    writes.remove(thing.id());
  }

  @Override
  public void involve(Entity thing) {
    writes.read(thing.id());
    thing.bearer().ifPresent(who -> writes.read(who.id()));
  }

  @Override
  public Roll roll(Entity roller, String what, Dice dice) {
    roller.bearer().ifPresent(this::involve);
    return dice.roll(cup.faces(roller, what, RealDice.hand(order, roller)));
  }

  @Override
  public <T> T pick(String what, List<T> among) {
    return among.get(cup.draw(what, among.size()) - 1);
  }

  @Override
  public boolean wasRerolled(Roll roll) {
    return roll.dice().stream().anyMatch(die -> cup.wasRerolled(die.name()));
  }

  @Override
  public int talliedBefore(Entity thing, Field<Integer> tally) {
    return earlier.tallied(thing, tally);
  }

  @Override
  public void tell(Words words) {
    lines.add(words.citing(topic));
  }

  @Override
  public void raise(Happening what) {
    if (what instanceof Clock.Passed passed && passed.byCommand()) {
      closes.add(Entry.Closing.TIME_PASSED);
    } else if (what instanceof Fight.Acted acted && moment().isTurnOf(acted.who())) {
      closes.add(acted.who().isFoe() ? Entry.Closing.FOES_ACTED : Entry.Closing.PARTY_ACTED);
    }
    String outer = topic;
    for (Rules.Reaction reaction : scene.rules().reactionsTo(what)) {
      topic = reaction.topic().isEmpty() ? outer : reaction.topic();
      reaction.play(this, what);
    }
    topic = outer;
  }

  @Override
  public <S extends Entity> void then(Move<S> move, S subject, Inputs inputs) {
    sequels.add(new Sequel.Given(new Command(move.id(), subject.id(), inputs)));
  }

  @Override
  public void thenSettle(Prompt prompt) {
    sequels.add(new Sequel.Settling(prompt.id()));
  }
}
