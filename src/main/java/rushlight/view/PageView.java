package rushlight.view;

import java.util.List;

/** The frame of the campaign page. CSS places its parts in the grid by their ids. */
public record PageView(
    String campaign,
    boolean referee,
    boolean spectator,
    String screen,
    String path,
    List<PaneView> panes) {}
