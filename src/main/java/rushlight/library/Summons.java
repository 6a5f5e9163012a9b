package rushlight.library;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import rushlight.campaign.Seat;
import rushlight.game.Command;
import rushlight.rules.Inputs;
import rushlight.rules.Lists;
import rushlight.rules.Refusal;
import rushlight.rules.Scene;
import rushlight.rules.explore.Comers;
import rushlight.rules.fight.Foes;
import rushlight.rules.fight.Headcount;
import rushlight.rules.fight.Monster;
import rushlight.rules.fight.MonsterText;
import rushlight.rules.prep.Bringing;
import rushlight.rules.prep.Encounters;

/**
 * Copies into a command the monsters that it names or spells out. The rules then never look in the
 * library, so the command plays the same again whatever has happened there since.
 */
record Summons(Library library, Seat seat) {
  private static final String LISTED = "monster";
  private static final int LONGEST = 1_500;

  Command complete(Command command) {
    Map<String, String> typed = command.inputs().typed();
    String foes = typed.getOrDefault(Foes.WHAT.key(), "").strip();
    if (command.move().equals(Bringing.BRING)) {
      return carrying(
          command, List.of(library.catalogue(seat).get(typed.getOrDefault(LISTED, ""))));
    }
    if (foes.isEmpty()) {
      return command.move().equals(Comers.MEET) ? carrying(command, wandering(command)) : command;
    }
    Refusal.unless(
        foes.length() <= LONGEST,
        "That is too long for this box. Use Paste anything, in the Bestiary.");
    Optional<PastedLine> line =
        command.move().equals(Foes.ADD) ? PastedLine.read(foes) : Optional.empty();
    return line.map(it -> bring(command, it))
        .orElseGet(() -> carrying(command, named(List.of(foes))));
  }

  private Command bring(Command add, PastedLine line) {
    Inputs inputs =
        add.inputs().and(Bringing.NUMBER, line.settle(add.inputs(), library.trial(seat)));
    Monster monster = Conversion.monster(line.block(), line.acOrder(inputs));
    return carrying(new Command(Bringing.BRING, add.subject(), inputs), List.of(monster));
  }

  /** Which of them comes is not known until the command is played, so all go with it. */
  private List<Monster> wandering(Command meet) {
    Scene scene = library.tables().of(seat).game().scene();
    return named(scene.ask(new Comers.MayCome(scene, meet.inputs())).value());
  }

  private List<Monster> named(List<String> lists) {
    Stream<String> names =
        lists.stream()
            .flatMap(
                foes -> Lists.plus(Encounters.namesIn(foes), Headcount.read(foes).name()).stream());
    return library.catalogue(seat).ownCalled(names.toList());
  }

  private static Command carrying(Command command, List<Monster> monsters) {
    return monsters.isEmpty()
        ? command
        : new Command(
            command.move(), command.subject(), MonsterText.attach(command.inputs(), monsters));
  }
}
