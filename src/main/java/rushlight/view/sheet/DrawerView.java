package rushlight.view.sheet;

/** The panel that slides over the page. Its one part is the open sheet; closed, it has none. */
public record DrawerView(boolean open) {}
