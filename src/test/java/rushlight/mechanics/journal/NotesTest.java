package rushlight.mechanics.journal;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.engine.state.Viewer;
import rushlight.mechanics.time.Time;
import rushlight.rulesets.hosr.HosrTable;
import rushlight.testing.Playtest;

class NotesTest extends HosrTable {
  private static final String BASE = "Abbot\nBell\nCrypt";
  private final Writing note = start();

  @Test
  void changesToDifferentLinesAreBothMade() {
    write("Ash", "Abbot (dead)\nBell\nCrypt").now();
    write("Briar", "Abbot\nBell\nCrypt\nDrain").now();
    write("Cole", "Abbot\nBell\nCrypt").now();
    assertThat(note.get(Writing.TEXT)).isEqualTo("Abbot (dead)\nBell\nCrypt\nDrain");
    assertThat(table.log()).doesNotContain("both versions");
  }

  @Test
  void aChangeBetweenTwoOfAnothersIsMadeOnceHoweverLongTheNote() {
    String base = "one\ntwo\nthree\n" + "filler ".repeat(1_700) + "\nfive";
    write("Ash", base).now();
    write("Ash", base.replace("one", "1").replace("five", "5"))
        .with(JournalEditing.TEXT_SEEN, base)
        .now();
    write("Briar", base.replace("three", "3")).with(JournalEditing.TEXT_SEEN, base).now();

    assertThat(note.get(Writing.TEXT))
        .isEqualTo(base.replace("one", "1").replace("three", "3").replace("five", "5"));
  }

  @Test
  void changesToNeighbouringLinesAndAdditionsAtOnePlaceDoNotClash() {
    write("Ash", "Ábbot\nBell\nCrypt 1\nDrain").now();
    write("Briar", "Abbot\nBell 2\nCrypt\nEel").now();

    assertThat(note.get(Writing.TEXT)).isEqualTo("Ábbot\nBell 2\nCrypt 1\nDrain\nEel");
  }

  @Test
  void aLongCampaignKeepsMoreThanAHundredNotes() {
    IntStream.range(0, 100).forEach(n -> start());

    assertThat(table.scene().all(Writing.NOTE)).hasSize(101);
  }

  @Test
  void changesToOneLineAreBothKeptAndTheTableIsTold() {
    write("Ash", "Abbot\nBell of bronze\nCrypt").now();
    write("Briar", "Abbot\nBell of iron\nCrypt").now();
    assertThat(note.get(Writing.TEXT))
        .containsSubsequence(
            "Abbot", "Bell of bronze", "Briar's player wrote", "Bell of iron", "Crypt")
        .containsOnlyOnce("Abbot");
    assertThat(table.log()).contains("both versions are kept");
  }

  @Test
  void whatWillNotFitIsRefusedAndChangesNothing() {
    write("Ash", "a".repeat(15_000)).now();
    write("Briar", "b".repeat(15_000)).isRefused("Move some of it to a new note");
    assertThat(note.get(Writing.TEXT)).hasSize(15_000);
  }

  @Test
  void undoingPlayLeavesNotesAlone() {
    table.pass(Time.Span.HOUR).withAnyDice();
    write("Briar", "Rewritten").now();
    table.undo(table.entry("An hour passes"));
    assertThat(note.get(Writing.TEXT)).isEqualTo("Rewritten");
    table.undo(table.entry("rewritten"));
    assertThat(note.get(Writing.TEXT)).isEqualTo(BASE);
  }

  @Test
  void onlyItsAuthorOrTheRefereeRemovesANote() {
    assertThat(table.buttons(note, Playtest.player("Ash"))).contains("Remove");
    assertThat(table.buttons(note, Playtest.player("Briar"))).containsExactly("Save");
    assertThat(table.buttons(note, Viewer.spectator("TV"))).isEmpty();
  }

  @Test
  void noMergeLosesALineThatEitherWriterAdded() {
    var random = new Random(5);
    var base = List.of("a", "b", "c", "b", "d", "e");
    for (int i = 0; i < 5_000; i++) {
      var theirs = edited(base, "theirs", random);
      var mine = edited(base, "mine", random);
      var merged =
          Merge.of(
              String.join("\n", base), String.join("\n", theirs), String.join("\n", mine), "Ash");
      var added =
          Stream.concat(theirs.stream(), mine.stream()).filter(line -> !base.contains(line));
      var lines = merged.text().lines().toList();
      assertThat(added).as("%s and %s", theirs, mine).allMatch(lines::contains);
    }
  }

  private static List<String> edited(List<String> base, String mark, Random random) {
    var lines = new ArrayList<>(base);
    for (int edit = random.nextInt(4); edit > 0; edit--) {
      int at = random.nextInt(lines.size());
      switch (random.nextInt(3)) {
        case 0 -> lines.remove(at);
        case 1 -> lines.set(at, mark + edit);
        default -> lines.add(at + random.nextInt(2), mark + edit);
      }
    }
    return lines;
  }

  private Writing start() {
    table
        .act(JournalEditing.START, table.scene().party())
        .by(Playtest.player("Ash"))
        .with(JournalEditing.TITLE, "Leads")
        .with(Writing.TEXT, BASE)
        .now();
    return table.newest(Writing.NOTE);
  }

  private Playtest.Act write(String player, String text) {
    return table
        .act(JournalEditing.WRITE, note)
        .by(Playtest.player(player))
        .with(JournalEditing.TITLE, "Leads")
        .with(JournalEditing.TEXT_SEEN, BASE)
        .with(Writing.TEXT, text);
  }
}
