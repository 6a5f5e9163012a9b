package rushlight.library;

import java.util.List;
import java.util.Map;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import rushlight.bundled.BundledMonsters;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Command;
import rushlight.engine.state.Scene;
import rushlight.lobby.Seat;
import rushlight.mechanics.explore.WanderingEncounters;
import rushlight.mechanics.monster.Bestiary;
import rushlight.mechanics.monster.FoeList;
import rushlight.mechanics.monster.Foes;
import rushlight.mechanics.monster.Headcount;
import rushlight.mechanics.monster.Mentions;
import rushlight.mechanics.monster.Monster;
import rushlight.mechanics.monster.MonsterText;
import rushlight.mechanics.party.Hiring;
import rushlight.mechanics.prep.BestiaryPicks;

/**
 * Copies into a command the monsters that it names or gives a stat line for. The rules never read
 * the library, so a replay is the same even if a monster has since been edited.
 */
record MonsterResolver(Library library, Seat seat) {
  private static final String LISTED = "monster";
  private static final int LONGEST = 1_500;

  Command complete(Command command) {
    Map<String, String> typed = command.inputs().typed();
    return switch (command.move()) {
      case BestiaryPicks.BRING ->
          withMonsters(
              command, List.of(library.catalogue(seat).get(typed.getOrDefault(LISTED, ""))));
      case Hiring.HIRE, Hiring.ADD_ANIMAL ->
          withMonsters(command, named(command.inputs().get(Hiring.TRADE), FoeList::readOne));
      default -> withFoes(command, typed.getOrDefault(Foes.WHAT.key(), "").strip());
    };
  }

  private Command withFoes(Command command, String foes) {
    if (foes.isEmpty()) {
      return command.move().equals(WanderingEncounters.MEET)
          ? withMonsters(command, wandering(command))
          : command;
    }
    Refusal.unless(
        foes.length() <= LONGEST,
        "That is too long for this box. Use Paste anything, in the Bestiary.");
    Headcount marked = Headcount.markedAtTheEnd(foes);
    return PastedLine.read(marked.name())
        .map(line -> withStatLine(command, line, marked))
        .orElseGet(() -> withMonsters(command, named(foes, FoeList::read)));
  }

  /** Attaches the stat line as a monster, and replaces it in the input with that monster's name. */
  private Command withStatLine(Command command, PastedLine line, Headcount marked) {
    String number = line.confirmedNumber(command.inputs(), library.previewer(seat));
    Monster monster = Conversion.monster(line.block(), line.acOrder(command.inputs()));
    String foes = marked.named(monster.name()).numbering(number).toString();
    return withMonsters(
        new Command(command.move(), command.subject(), command.inputs().and(Foes.WHAT, foes)),
        List.of(monster));
  }

  /** The dice have not yet chosen a wanderer, so every candidate is attached. */
  private List<Monster> wandering(Command meet) {
    Scene scene = library.tables().of(seat).game().scene();
    return library
        .catalogue(seat)
        .own(
            Mentions.mayBeIn(
                scene.ask(new WanderingEncounters.MayCome(scene, meet.inputs())).value()));
  }

  /** The referee's own monsters that the text names, and near spellings of an unknown name. */
  private List<Monster> named(String typed, BiFunction<String, Bestiary, FoeList> reader) {
    Catalogue catalogue = library.catalogue(seat);
    List<Monster> named = catalogue.own(Mentions.mayBeIn(List.of(typed)));
    List<Monster> near =
        reader
            .apply(typed, BundledMonsters.BESTIARY.with(named))
            .firstUnknown()
            .map(catalogue::ownNearest)
            .orElse(List.of());
    return Stream.concat(named.stream(), near.stream()).distinct().toList();
  }

  private static Command withMonsters(Command command, List<Monster> monsters) {
    return monsters.isEmpty()
        ? command
        : new Command(
            command.move(), command.subject(), MonsterText.attach(command.inputs(), monsters));
  }
}
