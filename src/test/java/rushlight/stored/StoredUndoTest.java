package rushlight.stored;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.time.InstantSource;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import rushlight.Config;
import rushlight.engine.api.Inputs;
import rushlight.engine.run.Command;
import rushlight.engine.run.Entry;
import rushlight.engine.run.Game;
import rushlight.engine.state.Lists;
import rushlight.engine.things.Prompt;
import rushlight.lobby.Seat;
import rushlight.storage.Restore;
import rushlight.testing.Playtest;
import rushlight.testing.RandomPlay;
import rushlight.testing.Server;
import rushlight.testing.Visitor;

/** Entries that an earlier release stored can still be undone, though its rules were not these. */
class StoredUndoTest {
  @TempDir Path data;

  @Test
  void everyRecentEntryOfEveryGameCanBeUndoneAndEachKindRedone() {
    new Restore(Path.of("src/test/resources/stored/1/backup.jsonl.gz"), InstantSource.system())
        .into(Config.from(Map.of("DATA_DIR", data.toString())).store());
    try (Server server = new Server(data)) {
      Visitor referee = server.visitor();
      referee.submit("/sign-in", "name", "Morwen", "password", Server.PASSWORD).location();
      List<String> campaigns =
          referee.get("/").html().select("a[href~=^/c/[0-9a-f]+$]").eachAttr("href");

      assertThat(campaigns).hasSize(6);
      for (String campaign : campaigns) {
        Seat seat = server.app().lobby().seats().of(campaign.substring("/c/".length())).get(0);
        undoEach(server.app().campaigns().of(seat).game());
      }
    }
  }

  private static void undoEach(Game game) {
    List<Entry> undoable =
        Lists.those(
            game.log().entries(),
            it -> it.mayBeUndoneBy(Playtest.REFEREE) && it.isSeenBy(Playtest.REFEREE));
    assertThat(undoable).hasSizeGreaterThan(5);
    Set<String> movesRedone = new HashSet<>();
    for (Entry entry : undoable) {
      Game after =
          rollForThem(play(game, new Command(Command.UNDO, entry.id(), Inputs.NONE)), entry);

      assertThat(after.log().find(entry.id()).orElseThrow().stands()).as("%s", entry).isFalse();
      Entry undo = after.log().last(1).entries().get(0);
      if (undo.mayBeRedoneBy(Playtest.REFEREE) && movesRedone.add(entry.order().command().move())) {
        Game redone = play(after, new Command(Command.REDO, undo.id(), Inputs.NONE));
        Entry restored = rollForThem(redone, undo).log().find(entry.id()).orElseThrow();
        assertThat(restored.stands()).as("redoing %s", entry).isTrue();
      }
    }
  }

  /** Some of these seats roll real dice, and an undo may need a new die from one. */
  private static Game rollForThem(Game game, Entry undone) {
    return game.scene().all(Prompt.KIND).stream()
        .map(pad -> new Command("realDice.answer", pad.id(), new Inputs(Map.of("typed", "false"))))
        .filter(answer -> game.entryChangedBy(answer).equals(Optional.of(undone.id())))
        .findFirst()
        .map(answer -> play(game, answer))
        .orElse(game);
  }

  private static Game play(Game game, Command command) {
    return new RandomPlay(0).play(game, new RandomPlay.Press(Playtest.REFEREE, command));
  }
}
