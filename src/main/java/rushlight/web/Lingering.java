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
final class Lingering extends Handler.Wrapper {
  /** More than any route takes. */
  private static final long MOST_BYTES = 256L * 1024 * 1024;

  @Override
  public boolean handle(Request request, Response response, Callback done) throws Exception {
    if (!request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING) && request.getLength() <= 0) {
      return super.handle(request, response, done);
    }
    Request patient = new Patient(request);
    Runnable discard = () -> Content.Source.consumeAll(patient, Callback.from(done::succeeded));
    return super.handle(patient, response, Callback.from(discard, done::failed));
  }

  private static final class Patient extends Request.Wrapper {
    Patient(Request request) {
      super(request);
    }

    /** Jetty asks this before it answers, and gives up on the connection at a no. */
    @Override
    public boolean consumeAvailable() {
      return true;
    }

    @Override
    public Content.@Nullable Chunk read() {
      return Request.getContentBytesRead(this) > MOST_BYTES
          ? Content.Chunk.from(new IOException("The body is too long to wait for."))
          : super.read();
    }
  }
}
