package rushlight.view.cache;

/**
 * The values of a state that were read or changed, as 16-bit hashes in an open-addressed table. A
 * collision only causes a needless rebuild.
 */
final class ReadSet {
  private static final int MIX = 0x9E3779B1;

  /** At most half full. Zero marks a free slot. */
  private char[] slots = new char[64];

  private int size;

  void add(String thing, String key) {
    int hash = (thing.hashCode() * MIX + key.hashCode()) * MIX;
    add((char) Math.max(1, hash >>> Character.SIZE));
  }

  boolean includeAny(char[] hashes) {
    for (char hash : hashes) {
      if (slots[slotOf(hash)] != 0) {
        return true;
      }
    }
    return false;
  }

  /** A compact copy. */
  char[] hashes() {
    char[] hashes = new char[size];
    int next = 0;
    for (char hash : slots) {
      if (hash != 0) {
        hashes[next++] = hash;
      }
    }
    return hashes;
  }

  private void add(char hash) {
    int slot = slotOf(hash);
    if (slots[slot] == 0) {
      slots[slot] = hash;
      if (2 * ++size > slots.length) {
        grow();
      }
    }
  }

  private void grow() {
    char[] hashes = hashes();
    slots = new char[4 * slots.length];
    for (char hash : hashes) {
      slots[slotOf(hash)] = hash;
    }
  }

  private int slotOf(char hash) {
    int mask = slots.length - 1;
    int slot = hash & mask;
    while (slots[slot] != 0 && slots[slot] != hash) {
      slot = (slot + 1) & mask;
    }
    return slot;
  }
}
