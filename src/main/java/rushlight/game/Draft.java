package rushlight.game;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Clock;
import rushlight.rules.Entity;
import rushlight.rules.Field;
import rushlight.rules.Fight;
import rushlight.rules.Happening;
import rushlight.rules.Kind;
import rushlight.rules.Moment;
import rushlight.rules.State;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/** A step that is to become an entry of the log, so it keeps its dice and its lines. */
final class Draft extends Sketch {
  private final Log log;
  private final Order order;
  private final Cup cup;
  private final List<Words> lines = new ArrayList<>();
  private final Set<Entry.Closing> closes = EnumSet.noneOf(Entry.Closing.class);
  private final Map<String, Integer> made = new HashMap<>();

  /** What the step did when it was last played, if this is a replay. */
  private Optional<Effect> earlier = Optional.empty();

  private Optional<Moment> turnToReach = Optional.empty();

  Draft(Game game, Order order, Cup cup) {
    super(game.scene());
    this.log = game.log();
    this.order = order;
    this.cup = cup;
  }

  static Draft replaying(Game game, Order order, Cup cup, Entry entry, Optional<Moment> turn) {
    Draft step = new Draft(game, order, cup);
    step.earlier = Optional.of(entry.effect());
    step.turnToReach = turn;
    return step;
  }

  /** Carries out its order's command, with the inputs as they have been checked. */
  void perform(Command command) {
    if (command.isEdit()) {
      Entity subject = Offers.subject(scene(), command);
      new HandEdit(this, subject, log, earlier.isPresent()).apply(order);
    } else {
      play(command);
    }
  }

  boolean isBlank() {
    return lines.isEmpty() && writes.effect().isEmpty();
  }

  /** Finishes the step, as the next entry of the log. */
  Entry entry(String key, Entry.Nature nature, List<String> undid) {
    finish();
    long number = log.nextNumber();
    return new Entry(
        number,
        Entry.idAt(order, number),
        key,
        nature,
        Entry.Standing.STANDS,
        order,
        cup.cast(),
        writes.effect(),
        lines,
        List.copyOf(closes),
        undid,
        0);
  }

  /**
   * Finishes the step, as a new form of an entry. Faces that it did not use are kept for a redo.
   */
  Entry revise(Entry entry) {
    finish();
    List<Face> cast = cup.cast();
    Set<Face> used = new HashSet<>(cast);
    List<Face> faces =
        Stream.concat(cast.stream(), entry.faces().stream().filter(it -> !used.contains(it)))
            .toList();
    return entry.withOutcome(order, faces, writes.effect(), lines, List.copyOf(closes));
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
  String idFor(Kind<?> kind, String holder) {
    String label = kind.name() + "/" + holder;
    return Ids.of(order.seed(), label + "#" + made.merge(label, 1, Integer::sum));
  }

  @Override
  int orderFor(String id) {
    return earlier
        .flatMap(effect -> effect.changeOf(id))
        .map(it -> (Integer) it.after().get(State.ORDER))
        .orElseGet(() -> super.orderFor(id));
  }

  @Override
  public Optional<Moment> turnToReach() {
    return turnToReach;
  }

  @Override
  public Roll roll(Entity roller, String what, Dice dice) {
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
    int before = earlier.orElse(Effect.NONE).tallied(thing, tally);
    return before == 0 ? 0 : before - writes.effect().tallied(thing, tally);
  }

  @Override
  public void tell(Words words) {
    lines.add(words.citing(topic));
  }

  @Override
  public void quietly(Runnable work) {
    int first = lines.size();
    work.run();
    lines.subList(first, lines.size()).replaceAll(Words::folded);
  }

  @Override
  public void raise(Happening what) {
    if (what instanceof Clock.Passed passed && passed.byCommand()) {
      closes.add(Entry.Closing.TIME_PASSED);
    } else if (what instanceof Fight.Acted acted
        && moment().isTurnOf(acted.who())
        && !acted.who().isHidden()) {
      closes.add(acted.who().isFoe() ? Entry.Closing.FOES_ACTED : Entry.Closing.PARTY_ACTED);
    }
    super.raise(what);
  }
}
