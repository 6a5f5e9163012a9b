package rushlight.game;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.LinkedHashSet;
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
import rushlight.rules.Kind;
import rushlight.rules.Moment;
import rushlight.rules.Viewer;
import rushlight.rules.Words;

/**
 * A step that is to become an entry of the log, so it keeps its dice, its lines and what it read.
 */
final class Draft extends Sketch {

  private final Order order;
  private final Cup cup;
  private final Effect earlier;
  private final Set<String> read = new LinkedHashSet<>();
  private final List<Words> lines = new ArrayList<>();

  private final Set<Entry.Closing> closes = EnumSet.noneOf(Entry.Closing.class);
  private final Map<String, Integer> made = new HashMap<>();

  Draft(Game game, Order order, Cup cup, Effect earlier) {
    super(game.scene());
    this.order = order;
    this.cup = cup;
    this.earlier = earlier;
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
        writes.effect(read),
        lines,
        List.copyOf(closes),
        undid);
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
  public void involve(Entity thing) {
    read.add(thing.id());
    thing.bearer().ifPresent(who -> read.add(who.id()));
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
    int before = earlier.tallied(thing, tally);
    return before == 0 ? 0 : before - writes.effect(read).tallied(thing, tally);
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
