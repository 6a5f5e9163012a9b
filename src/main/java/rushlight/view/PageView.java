package rushlight.view;

/** The frame of the campaign page. Its parts place themselves in the grid by their ids. */
public record PageView(
    String campaign, boolean referee, boolean spectator, String screen, String path) {}
