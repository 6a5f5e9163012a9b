package rushlight.live;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import rushlight.engine.api.Refusal;
import rushlight.engine.run.Game;
import rushlight.engine.things.Prep;
import rushlight.lobby.CampaignDirectory.Owner;
import rushlight.mechanics.prep.Notebook;
import rushlight.rulesets.hosr.Hosr;
import rushlight.testing.Await;
import rushlight.testing.Background;
import rushlight.testing.Playtest;

class HeapBudgetTest {
  private static final Owner BRAN = new Owner("bran", false);
  private static final Owner WYN = new Owner("wyn", false);

  /** With room for 16 MB of tables. */
  private final HeapBudget capacity = new HeapBudget(64_000_000);

  private final Playtest table = new Playtest(Hosr.RULESET);
  private final Game empty = table.game();

  @Test
  void textWeighsWhetherItIsInANoteOrOnlyInTheLog() {
    Prep notes = Prep.of(table.scene(), Prep.NOTES);
    for (int n = 0; n < 10; n++) {
      table.edit(notes, Notebook.TEXT, "a".repeat(20_000)).now();
      table.edit(notes, Notebook.TEXT, "").now();
    }

    assertThat(HeapEstimate.NONE.updatedTo(table.game()).bytes()).isGreaterThan(4 * 10 * 20_000);
    assertThat(HeapEstimate.NONE.updatedTo(withText(1_000_000)).bytes()).isGreaterThan(1_000_000);
  }

  @Test
  void oneRefereesTablesLeaveRoomForTheOthers() {
    assertThat(fill(BRAN, withText(1_000_000))).isBetween(2L, 4L);

    assertThat(share(BRAN).open(withText(1_000_000))).get().asString().contains("their share");
    assertThat(share(WYN).open(withText(1_000_000))).isEmpty();
  }

  @Test
  void anOpenTableGrowsOnlyALittlePastItsRefereesShareUntilAnotherCloses() {
    HeapBudget.Share growing = share(BRAN);
    HeapBudget.Share closing = share(BRAN);
    growing.open(empty);
    closing.open(withText(2_000_000));
    fill(BRAN, empty);

    growing.grow(withText(100_000));
    assertThatThrownBy(() -> growing.grow(withText(1_000_000))).isInstanceOf(Refusal.class);

    closing.setOpenPages(0);
    growing.grow(withText(1_000_000));
  }

  @Test
  void pagesCountTowardsTheShare() {
    HeapBudget.Share crowded = share(BRAN);
    crowded.open(empty);
    fill(BRAN, empty);

    assertThat(Stream.generate(() -> crowded.open(empty)).limit(200).takeWhile(it -> it.isEmpty()))
        .hasSizeBetween(20, 100);
  }

  @Test
  void aRequestWaitsForRoomThatOtherRequestsHoldAndIsRefusedIfNoneComes() {
    HeapBudget.Share first = share(BRAN);
    first.hold(12_000_000, System.nanoTime());

    assertThatThrownBy(() -> share(WYN).hold(12_000_000, System.nanoTime()))
        .hasMessageContaining("memory is full");

    var waiting =
        Background.run(
            () -> share(WYN).hold(12_000_000, System.nanoTime() + Await.LONGEST.toNanos()));
    first.release();
    assertThat(waiting).succeedsWithin(Await.LONGEST);
  }

  @Test
  void aTablesRequestsShareItsRoomAndAServerFullOfPagesStillAnswersSmallOnes() {
    HeapBudget.Share table = share(BRAN);
    table.hold(12_000_000, System.nanoTime());
    table.hold(12_000_000, System.nanoTime());
    fill(new Owner("morwen", true), empty);

    HeapBudget.Share small = share(WYN);
    small.hold(200_000, System.nanoTime());
    small.grow(withText(100_000));
    assertThat(small.open(empty)).isPresent();
    small.release();

    table.release();
    assertThat(share(WYN).open(empty)).isPresent();
    table.release();
    assertThat(share(WYN).open(empty)).isEmpty();
  }

  @Test
  void aTableWithNoPageOpenCannotGrowPastTheRoomEither() {
    HeapBudget.Share table = share(BRAN);
    table.hold(200_000, System.nanoTime());

    assertThatThrownBy(() -> table.grow(withText(5_000_000))).isInstanceOf(Refusal.class);
  }

  @Test
  void anAdminMayFillTheServer() {
    fill(new Owner("morwen", true), empty);

    assertThat(share(WYN).open(empty)).get().asString().contains("server is full");
  }

  private long fill(Owner owner, Game game) {
    return Stream.generate(() -> share(owner).open(game))
        .limit(1000)
        .takeWhile(it -> it.isEmpty())
        .count();
  }

  private HeapBudget.Share share(Owner owner) {
    return capacity.new Share(owner, () -> {});
  }

  private Game withText(int characters) {
    Map<String, Object> note = Map.of("kind", "note", "text", "a".repeat(characters));
    return new Game(empty.rules(), empty.state().with("xnote", note), empty.log());
  }
}
