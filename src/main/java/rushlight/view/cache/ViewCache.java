package rushlight.view.cache;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import rushlight.engine.run.Game;
import rushlight.engine.sheet.Sheet;
import rushlight.engine.state.Entity;
import rushlight.engine.state.Scene;
import rushlight.engine.state.State;
import rushlight.engine.state.Viewer;
import rushlight.view.PageContext;

/**
 * A table's scene, and whatever has been built from it. Each thing is kept until a value that was
 * read in building it changes, so a hit on one character redraws only what shows that character.
 */
public final class ViewCache {
  /** Stands for the context among the things that are read. */
  private static final String ROOM = "*context";

  private final Scene scene;
  private final Map<Key, CachedValue> kept = new HashMap<>();

  /** Regions and sheets are too large to hold for every open table, so they go at each rest. */
  private final List<CachedValue> borrowed = new ArrayList<>();

  private State state;
  private PageContext context;
  private CachedValue.@Nullable Sources building;
  private boolean anyStale;

  private record Key(String what, Object whose) {}

  public ViewCache(Game game, PageContext context) {
    this.state = game.state();
    this.context = context;
    this.scene = new Scene(game.rules(), () -> state, this::read);
  }

  /** Moves on to a later state, marking what it has put out of date. */
  public void show(State later, PageContext laterContext) {
    rest();
    if (!laterContext.isAlikeButForPresence(context)
        || !scene.rules().in(later).equals(scene.rules())) {
      kept.clear();
    }
    ReadSet changed = new ReadSet();
    later.differences(state, changed::add);
    laterContext.comingsAndGoings(context).forEach(seat -> changed.add(ROOM, seat));
    kept.values().forEach(it -> it.checkReads(changed));
    kept.values().forEach(it -> anyStale |= it.checkUsed());
    state = later;
    context = laterContext;
  }

  /** Lets go of what was needed only while pages were being built. */
  public void rest() {
    borrowed.forEach(it -> it.value = null);
    borrowed.clear();
    if (anyStale) {
      kept.values().removeIf(CachedValue::isStale);
      anyStale = false;
    }
  }

  public Scene scene() {
    return scene;
  }

  /** Everything is built afresh when it changes, except for who {@link #isOnline}. */
  public PageContext context() {
    return context;
  }

  public boolean isOnline(Viewer seat) {
    read(ROOM, seat.seat());
    return context.online().contains(seat);
  }

  public Sheet sheet(Entity thing) {
    return keep("sheet", thing.id(), () -> scene.rules().describe(thing));
  }

  /**
   * Between them, {@code what} and {@code whose} name all that it needs but the scene and context.
   */
  @SuppressWarnings("unchecked") // A key is only ever used for one sort of value.
  public <T> T keep(String what, Object whose, Supplier<T> build) {
    CachedValue it = kept.computeIfAbsent(new Key(what, whose), key -> new CachedValue());
    Object value = it.value;
    if (it.isStale() || value == null) {
      value =
          it.isStale() || it.outline == null
              ? built(it, build)
              : Region.recalled(it.outline, (Supplier<Region>) build);
      hold(it, value);
    }
    if (building != null) {
      building.use(it);
    }
    return (T) value;
  }

  private Object built(CachedValue it, Supplier<?> build) {
    CachedValue.Sources outer = building;
    CachedValue.Sources sources = new CachedValue.Sources();
    building = sources;
    try {
      Object value = build.get();
      it.builtFrom(sources);
      return it.reusedIn(value);
    } finally {
      building = outer;
    }
  }

  private void hold(CachedValue it, Object value) {
    it.value = value;
    it.outline = value instanceof Region region ? region.outline() : null;
    if (value instanceof Region || value instanceof Sheet) {
      borrowed.add(it);
    }
  }

  private void read(String thing, String key) {
    if (building != null) {
      building.reads().add(thing, key);
    }
  }
}
