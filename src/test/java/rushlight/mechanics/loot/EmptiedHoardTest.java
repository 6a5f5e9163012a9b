package rushlight.mechanics.loot;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;
import rushlight.mechanics.gear.ItemTransfer;
import rushlight.rulesets.hosr.HosrTable;

/** A hoard is removed with its last item, but the log must still name it. */
class EmptiedHoardTest extends HosrTable {
  @Test
  void takingTheLastItemNamesTheHoard() {
    Hoard hoard = revealed("spear");

    table.press("Give", hoard.items().get(0)).with(ItemTransfer.TO, thorn.id()).now();

    assertThat(hoard.exists()).isFalse();
    assertThat(table.log()).contains("Thorn takes Spear from Treasure");
  }

  @Test
  void soDoesGivingItToTheStash() {
    Hoard hoard = revealed("spear");

    table
        .press("Give", hoard.items().get(0))
        .with(ItemTransfer.TO, table.scene().party().id())
        .now();

    assertThat(table.log()).contains("Into the stash from Treasure: Spear");
  }

  @Test
  void soDoesStashingItAll() {
    table.press("Stash it all", revealed("spear, shield")).now();

    assertThat(table.log()).contains("Into the stash from Treasure: Spear and Shield");
  }

  private Hoard revealed(String contents) {
    table.act(Loot.PREPARE, table.scene().party()).with(Loot.CONTENTS, contents).now();
    Hoard hoard = table.newest(Hoard.KIND);
    table.press("Reveal", hoard).now();
    return hoard;
  }
}
