package rushlight.web;

import java.io.IOException;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Discards what is left of a request's body once it has been answered, holding no thread. Jetty
 * would close the connection on it, and a browser that is still sending would never read why it was
 * refused.
 */
final class RequestBodyDrain extends Handler.Wrapper {
  /** How much is discarded before the connection is closed. */
  private static final long MOST_BYTES = 256L * 1024 * 1024;

  @Override
  public boolean handle(Request request, Response response, Callback done) throws Exception {
    if (!request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING) && request.getLength() <= 0) {
      return super.handle(request, response, done);
    }
    DrainableRequest drainable = new DrainableRequest(request);
    Runnable discard = () -> drainable.discardRest(Callback.from(done::succeeded));
    return super.handle(drainable, response, Callback.from(discard, done::failed));
  }

  private static final class DrainableRequest extends Request.Wrapper {
    private volatile long lastByte = Long.MAX_VALUE;

    DrainableRequest(Request request) {
      super(request);
    }

    void discardRest(Callback done) {
      lastByte = Request.getContentBytesRead(this) + MOST_BYTES;
      Content.Source.consumeAll(this, done);
    }

    /** Jetty asks this before it answers, and closes the connection if it is false. */
    @Override
    public boolean consumeAvailable() {
      return true;
    }

    @Override
    public Content.@Nullable Chunk read() {
      return Request.getContentBytesRead(this) > lastByte
          ? Content.Chunk.from(new IOException("The body is too long to wait for."))
          : super.read();
    }
  }
}
