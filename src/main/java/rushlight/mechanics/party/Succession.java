package rushlight.mechanics.party;

import java.util.List;
import java.util.Optional;
import rushlight.engine.api.Form;
import rushlight.engine.api.Happening;
import rushlight.engine.api.Inputs;
import rushlight.engine.api.Move;
import rushlight.engine.api.Part;
import rushlight.engine.api.Rules;
import rushlight.engine.api.Step;
import rushlight.engine.state.Field;
import rushlight.engine.state.Lists;
import rushlight.engine.state.Viewer;
import rushlight.engine.things.Creature;
import rushlight.engine.things.Prompt;

/**
 * Asks the referee whom a follower goes with once their master has died, retired or left play.
 * Meanwhile they follow the party, and the same player runs them.
 */
public final class Succession implements Part {
  private static final Field<String> FOLLOWER = Field.line("succession.follower", "Follower");

  private static final Move<Prompt> CHOOSE =
      Move.of("succession.choose", Prompt.KIND, Succession::offer, Succession::choose).forReferee();

  @Override
  public void join(Rules.Builder rules) {
    rules.moves(CHOOSE);
    rules.after(Happening.Changed.class, (step, changed) -> review(step, changed.who()));
  }

  private static void review(Step step, Creature who) {
    if (who.isFoe()) {
      return;
    }
    if (who.isCharacter() && isGone(who)) {
      who.scene().party().everyone().stream()
          .filter(it -> it.get(Service.MASTER).equals(who.id()) && !isGone(it))
          .forEach(follower -> ask(step, follower, who));
    }
    if (!who.isFollower() || isGone(who) || Service.masterOf(who).isPresent()) {
      Lists.those(step.scene().all(Prompt.KIND), it -> it.get(FOLLOWER).equals(who.id()))
          .forEach(step::remove);
    }
  }

  private static boolean isGone(Creature who) {
    return !(who.isUp() || who.isDown()) || who.get(Creature.STANDING) == Creature.Standing.RETIRED;
  }

  private static void ask(Step step, Creature follower, Creature master) {

    step.set(follower, Service.MASTER, "");
    step.set(
        step.askReferee(CHOOSE, "Whom does {} follow, now that {} is gone?", follower, master),
        FOLLOWER,
        follower.id());
    step.tell("{} follows the party for now", follower);
  }

  private static List<Form> offer(Prompt prompt, Viewer by) {
    return Form.of("Follow")
        .ask(Service.masters(prompt.scene().party()))
        .when(follower(prompt).isPresent());
  }

  private static void choose(Step step, Prompt prompt, Inputs inputs) {
    Creature who = follower(prompt).orElseThrow();
    Service.bind(step, who, inputs);
    step.tell("{} now follows {}", who, Service.master(who));
  }

  private static Optional<Creature> follower(Prompt prompt) {
    return prompt.scene().find(Creature.KIND, prompt.get(FOLLOWER));
  }
}
