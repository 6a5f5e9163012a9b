package rushlight.data;

import java.util.List;
import rushlight.rules.parts.bx.ClassTable;
import rushlight.rules.parts.bx.Level;
import rushlight.rules.parts.bx.Spell;
import rushlight.rules.parts.bx.Tradition;

/** The class tables and spell lists of B/X and its advanced classes. */
public final class BxTables {
  private static final List<Level> LEVELS = new RulesFile("common/levels.csv").rows(Level.class);
  private static final List<Spell> SPELLS = new RulesFile("common/spells.csv").rows(Spell.class);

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
