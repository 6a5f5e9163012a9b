package rushlight.view.cache;

/**
 * A set of a state's values, each known by a short hash. It may now and then take one value for
 * another, which costs only some work.
 */
final class ReadSet {
  private static final int MIX = 0x9E3779B1;

  /** At most half full, with nought for a free place. */
  private char[] places = new char[64];

  private int size;

  void add(String thing, String key) {
    int hash = (thing.hashCode() * MIX + key.hashCode()) * MIX;
    add((char) Math.max(1, hash >>> Character.SIZE));
  }

  boolean includeAny(char[] hashes) {
    for (char hash : hashes) {
      if (places[placeOf(hash)] != 0) {
        return true;
      }
    }
    return false;
  }

  /** The form in which it is kept. */
  char[] hashes() {
    char[] hashes = new char[size];
    int next = 0;
    for (char hash : places) {
      if (hash != 0) {
        hashes[next++] = hash;
      }
    }
    return hashes;
  }

  private void add(char hash) {
    int place = placeOf(hash);
    if (places[place] == 0) {
      places[place] = hash;
      if (2 * ++size > places.length) {
        grow();
      }
    }
  }

  private void grow() {
    char[] hashes = hashes();
    places = new char[4 * places.length];
    for (char hash : hashes) {
      places[placeOf(hash)] = hash;
    }
  }

  private int placeOf(char hash) {
    int mask = places.length - 1;
    int place = hash & mask;
    while (places[place] != 0 && places[place] != hash) {
      place = (place + 1) & mask;
    }
    return place;
  }
}
