package rushlight.play;

import org.eclipse.jetty.websocket.api.Callback;
import org.eclipse.jetty.websocket.api.Session;
import org.eclipse.jetty.websocket.api.StatusCode;
import org.jspecify.annotations.Nullable;
import rushlight.campaign.Sitter;
import rushlight.view.Screen;

/** One open page: its socket, what it has been sent, and which sheet it has open. */
final class Watcher {
  /** Tells the page that its seat is gone, so that it does not try again. */
  private static final int UNSEATED = 4401;

  private static final int TRY_AGAIN_LATER = 1013;

  /** A page that falls this far behind is dropped, and catches up when it reconnects. */
  private static final int MOST_FRAMES_WAITING = 64;

  final Sitter sitter;
  final Screen screen;
  private final Session socket;
  Push.@Nullable Sent sent;
  String open = "";

  Watcher(Sitter sitter, Screen screen, Session socket) {
    this.sitter = sitter;
    this.screen = screen;
    this.socket = socket;
    socket.setMaxOutgoingFrames(MOST_FRAMES_WAITING);
  }

  /** Never waits for the browser. */
  void send(String html) {
    if (!html.isEmpty()) {
      write(html);
    }
  }

  /** Answers the page's ping. A script cannot see the protocol's own pings. */
  void pong() {
    write("");
  }

  private void write(String text) {
    socket.sendText(text, Callback.from(() -> {}, failure -> socket.disconnect()));
  }

  void fail() {
    socket.close(StatusCode.SERVER_ERROR, "This page could not be updated.", Callback.NOOP);
  }

  void unseat() {
    socket.close(UNSEATED, "This device has no seat here any more.", Callback.NOOP);
  }

  void turnAway(String why) {
    socket.close(TRY_AGAIN_LATER, why, Callback.NOOP);
  }
}
