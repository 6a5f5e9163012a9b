package rushlight.mechanics.party;

import java.util.List;
import java.util.Optional;
import rushlight.dice.Dice;
import rushlight.dice.Roll;
import rushlight.engine.api.Chapter;
import rushlight.engine.api.Confirmation;
import rushlight.engine.api.Form;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Option;
import rushlight.engine.api.Part;
import rushlight.engine.api.Question;
import rushlight.engine.api.Rule;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.sheet.Panel;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.text.LogText;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Party;
import rushlight.text.Message;

/** The terms on which a hireling, a mount or a companion goes with the party. */
public final class Service implements Part {
  static final Panel PANEL = new Panel("Service", 32, Panel.Layout.LINES);
  private static final Option NOBODY = new Option("party", Message.of("The whole party"));

  /** Whom they follow, or empty for the party as a whole. */
  public static final Field<String> MASTER = Field.line("service.master", "Follows");

  static final Field<String> SORT = Field.line("service.sort", "What they are");
  public static final Field<Integer> LOYALTY =
      Field.number("service.loyalty", "Loyalty", 2, 12).starting(7).refereeOnly();

  private static final Move<Creature> TRANSFER =
      Move.of("service.transfer", Creature.KIND, Service::offerTransfer, Service::transfer)
          .forReferee();
  private static final Move<Creature> TEST =
      Move.of("service.test", Creature.KIND, Service::offerTest, Service::test).forReferee();

  /** How loyal to this character is a new hireling? */
  public record Devotion(Creature master) implements Question<Integer> {
    @Override
    public Integer atFirst() {
      return LOYALTY.initial();
    }
  }

  /** Has this character more followers of this role than the game allows? Each line says how. */
  public record Excess(Creature master, Creature.Role role) implements Question.Which<Message> {}

  @Override
  public void join(Rules.Builder rules) {
    rules.explain(
        Chapter.ADVENTURING,
        "Hirelings and animals",
        Rule.ruling(
            "They have the numbers that they would have as foes, and carry, fall and heal as characters do."),
        Rule.ruling(
            "A hireling starts on half a share of treasure and of any XP, and an animal on none. A mount carries three times as much as a person, and keeps out of fights."),
        Rule.borrowed("When the referee tests their loyalty, it holds on 2d6 at or under it."));
    rules.moves(TRANSFER, TEST);
    rules.describe(Creature.KIND, Service::describe);
  }

  static Optional<Creature> masterOf(Creature who) {
    return who.scene().find(Creature.KIND, who.get(MASTER));
  }

  /** Those of a role who serve this character, even if they are away for now. */
  public static List<Creature> following(Creature master, Creature.Role role) {
    return master.scene().party().everyone().stream()
        .filter(who -> who.get(Creature.ROLE) == role && who.get(MASTER).equals(master.id()))
        .filter(who -> !who.isDead() && who.get(Creature.STANDING) != Creature.Standing.RETIRED)
        .toList();
  }

  /** The choice of whom to follow. */
  static Field<String> masters(Party party) {
    return MASTER.among(Lists.plus(Option.of(party.characters()), NOBODY));
  }

  /** Gives a follower to a character, whose player then runs them, or to the referee. */
  static void bind(Step step, Creature who, Optional<Creature> master) {
    step.set(who, MASTER, master.map(Creature::id).orElse(""));
    step.set(who, Entity.SEAT, master.map(Creature::seat).orElse(""));
  }

  /** Binds them to the master that a form chose, but asks first if that breaks a limit. */
  static void bind(Step step, Creature who, Inputs inputs) {
    Optional<Creature> master = step.scene().find(Creature.KIND, inputs.get(MASTER));
    bind(step, who, master);
    List<Message> excess =
        master.map(it -> it.ask(new Excess(it, who.get(Creature.ROLE)))).orElse(List.of());
    if (!excess.isEmpty()) {
      Confirmation.of(
              Message.of("That is more than the rules allow."), excess, Message.of("Allow it"))
          .require(inputs);
    }
  }

  static Message master(Creature who) {
    return masterOf(who).map(Creature::asMessage).orElse(Message.of("the party"));
  }

  private static List<Form> offerTransfer(Creature who, Viewer by) {
    return who.isFollower() && !who.isDead()
        ? Form.of("Follow another").ask(masters(who.scene().party())).in(PANEL).always()
        : List.of();
  }

  private static void transfer(Step step, Creature who, Inputs inputs) {
    bind(step, who, inputs);
    step.tell("{} now follows {}", who, master(who));
  }

  private static List<Form> offerTest(Creature who, Viewer by) {
    return Form.of("Test loyalty").beside(LOYALTY.key()).when(who.isFollower() && who.isInPlay());
  }

  private static void test(Step step, Creature who, Inputs none) {
    Roll roll = step.roll(who, "loyalty", Dice.of(2, 6));
    step.tell(roll.total() <= who.get(LOYALTY) ? "{}’s loyalty holds" : "{}’s loyalty fails", who);
    step.tell("{} against loyalty {}", LogText.sum(roll), who.get(LOYALTY));
  }

  private static void describe(Creature who, Sheet sheet) {
    if (who.isCharacter() && !who.is(Creature.UNFINISHED)) {
      sheet.add(Panel.MORE, Creature.SHARE);
    } else if (who.isFollower()) {
      sheet.caption(
          who.get(SORT).isEmpty()
              ? who.get(Creature.ROLE).label()
              : Message.verbatim(who.get(SORT)));
      sheet.caption("with {}", master(who));
      sheet.add(PANEL, LOYALTY, Creature.SHARE, Creature.HANGS_BACK);
      sheet.add(Panel.MORE, SORT);
    }
  }
}
