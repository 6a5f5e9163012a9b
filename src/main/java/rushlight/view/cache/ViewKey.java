package rushlight.view.cache;

/**
 * Names a cached value of type {@code T}. A key is a record that holds everything the value depends
 * on besides the scene, the page's context and the viewer.
 */
@SuppressWarnings("UnusedTypeParameter") // It ties a key to its value in ViewCache.get.
public interface ViewKey<T> {}
