package rushlight.library;

import rushlight.mechanics.monster.Bestiary;

/** A monster in the bestiary's index. */
record Listing(String id, String name, boolean own) {
  /** Its name as it is searched for. */
  String plain() {
    return Bestiary.plain(name);
  }
}
