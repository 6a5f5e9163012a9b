package rushlight.modules.bx;

/** The classes that have a table of levels. Four of them also have a spell list. */
public enum BxClass {
  FIGHTER,
  CLERIC,
  MAGIC_USER,
  THIEF,
  DWARF,
  ELF,
  HALFLING,
  BARD,
  DRUID,
  ILLUSIONIST,
  PALADIN,
  BEAST_MASTER
}
