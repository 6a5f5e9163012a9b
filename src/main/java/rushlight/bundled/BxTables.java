package rushlight.bundled;

import java.util.List;
import rushlight.modules.bx.ClassTable;
import rushlight.modules.bx.Level;
import rushlight.modules.bx.Spell;
import rushlight.modules.bx.Tradition;

/** The class tables and spell lists of B/X and its advanced classes. */
public final class BxTables {
  private static final List<Level> LEVELS = new DataFile("common/levels.csv").rows(Level.class);
  private static final List<Spell> SPELLS = new DataFile("common/spells.csv").rows(Spell.class);

  public static final Tradition CLERIC = tradition("cleric", false);
  public static final Tradition DRUID = tradition("druid", false);
  public static final Tradition MAGIC_USER = tradition("magic user", true);
  public static final Tradition ILLUSIONIST = tradition("illusionist", true);

  private BxTables() {}

  /** By the class's name in lower case, such as "magic user". */
  public static ClassTable table(String className) {
    return new ClassTable(LEVELS.stream().filter(it -> it.className().equals(className)).toList());
  }

  private static Tradition tradition(String list, boolean fromBook) {
    return new Tradition(SPELLS.stream().filter(it -> it.list().equals(list)).toList(), fromBook);
  }
}
