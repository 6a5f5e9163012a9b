package rushlight.rules.parts.odd;

import java.util.List;
import java.util.stream.IntStream;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.rules.Answer;
import rushlight.rules.Chapter;
import rushlight.rules.Creature;
import rushlight.rules.Field;
import rushlight.rules.Part;
import rushlight.rules.Rule;
import rushlight.rules.Rules;
import rushlight.rules.Scene;
import rushlight.rules.Step;
import rushlight.rules.Words;
import rushlight.rules.fight.Attack;
import rushlight.rules.fight.Attacks;
import rushlight.rules.fight.Strikes;
import rushlight.rules.table.Edge;

/** Attacks always hit. Of all the dice on one target, only the highest counts. */
public final class HighestDie implements Part {
  private static final Field<Edge> FORCE =
      Edge.choice(Attack.EDGE.key(), "Attack", "Enhanced (d12)", "Impaired (d4)");

  private final Landing landing;

  /** What a game does with the dice once they have fallen. */
  @FunctionalInterface
  public interface Landing {
    /**
     * Usually raises the hit.
     *
     * @param highest the attacks that tie for the highest roll, in the order declared
     * @param roll all the dice, with only the first of those counting
     */
    void land(Step step, List<Attack> highest, Roll roll, Words how);
  }

  public HighestDie() {
    this((step, highest, roll, how) -> step.raise(highest.get(0).hit(roll.total(), how)));
  }

  public HighestDie(Landing landing) {
    this.landing = landing;
  }

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.FIGHTS,
        "Attacks",
        Rule.author("Attacks always hit: roll the weapon's die for damage."),
        Rule.borrowed(
            "Declare first, then roll together. Of all the dice on one target only the highest counts, and armour comes off once."),
        Rule.borrowed(
            "Bare hands roll d4. An impaired attack rolls d4 and an enhanced one d12. A blast rolls for each target."),
        Rule.ruling("Impaired and enhanced cancel, and neither stacks."));
    rules.adjust(Strikes.Together.class, (asked, soFar) -> soFar.becomes(true));
    rules.adjust(Attacks.Asks.class, (asked, soFar) -> Answer.and(soFar, List.of(FORCE)));
    rules.after(Strikes.Struck.class, this::strike);
  }

  /** What an attack rolls: the die is set first, and then perhaps rolled twice. */
  public static Answer<Dice> dice(Attack attack) {
    Scene scene = attack.scene();
    Dice own = scene.ask(new Attack.Damage(attack)).value();
    Answer<Edge> force = scene.ask(new Attack.Force(attack));
    Answer<Edge> knack = scene.ask(new Attack.Knack(attack));
    Answer<Dice> dice =
        new Answer<>(own, force.reasons())
            .when(force.value() == Edge.UP && own.highest() > 0, Dice.d(12), "enhanced")
            .when(force.value() == Edge.DOWN && own.highest() > 0, Dice.d(4), "impaired");
    return dice.when(
        !knack.reasons().isEmpty(), knack.value().applyTo(dice.value(), true), knack.why());
  }

  private void strike(Step step, Strikes.Struck struck) {
    List<Attack> attacks = struck.attacks();
    List<Answer<Dice>> dice = attacks.stream().map(HighestDie::dice).toList();
    List<Roll> rolls =
        IntStream.range(0, attacks.size())
            .mapToObj(i -> step.roll(attacks.get(i).attacker(), "damage", dice.get(i).value()))
            .toList();
    int best = rolls.stream().mapToInt(Roll::total).max().orElseThrow();
    List<Integer> highest =
        IntStream.range(0, rolls.size()).filter(i -> rolls.get(i).total() == best).boxed().toList();
    Roll roll = Roll.keeping(highest.get(0), rolls);
    List<String> reasons = dice.stream().flatMap(it -> it.reasons().stream()).distinct().toList();
    List<Creature> attackers = struck.attackers();
    step.tell("{} {} {}", attackers, attackers.size() == 1 ? "hits" : "hit", struck.target());
    Words why = Words.why(new Answer<>(best, reasons), step.scene().party());
    Words how = Words.of("{}{}", Words.sum(roll), why);
    if (!attacks.get(highest.get(0)).goesAwry(step, roll, how)) {
      landing.land(step, highest.stream().map(attacks::get).toList(), roll, how);
    }
  }
}
