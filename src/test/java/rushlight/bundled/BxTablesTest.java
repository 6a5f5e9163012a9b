package rushlight.bundled;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import rushlight.modules.bx.BxClass;
import rushlight.modules.bx.Level;
import rushlight.modules.bx.Spell;

class BxTablesTest {
  @ParameterizedTest
  @EnumSource(BxClass.class)
  void everyClassClimbsLevelByLevelWithFiveSaves(BxClass name) {
    List<Level> levels = BxTables.table(name).levels();
    assertThat(levels).hasSizeBetween(8, 14).allMatch(level -> level.saves().size() == 5);
    assertThat(levels)
        .extracting(Level::number)
        .isEqualTo(IntStream.rangeClosed(1, levels.size()).boxed().toList());
    assertThat(levels).extracting(Level::xp).startsWith(0).isSorted().doesNotHaveDuplicates();
  }

  @Test
  void aClericHasNoSlotsAtFirstAndGainsTwoSpellLevelsAtSixth() {
    assertThat(BxTables.table(BxClass.CLERIC).at(1).slots()).isEmpty();
    assertThat(BxTables.table(BxClass.CLERIC).at(6).slots()).containsExactly(2, 2, 1, 1);
  }

  @Test
  void everyListHasItsSpellsAndKnowsEachByEitherName() {
    assertThat(List.of(BxTables.CLERIC, BxTables.DRUID, BxTables.MAGIC_USER, BxTables.ILLUSIONIST))
        .extracting(list -> list.spells().size())
        .containsExactly(34, 34, 72, 72);
    assertThat(BxTables.CLERIC.find("Darkness")).map(Spell::name).contains("Light");
  }
}
