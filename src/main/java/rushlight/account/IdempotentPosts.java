package rushlight.account;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.time.InstantSource;
import java.util.Optional;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;
import rushlight.limits.RateFactor;
import rushlight.storage.Database;
import rushlight.web.Address;
import rushlight.web.Pages;
import rushlight.web.Routes;

/**
 * Makes a form act once, however often a double tap or a reload sends it: a repeat waits for the
 * first and gets its reply. It runs before the {@link AuthFilter}, because the first may have
 * replaced the cookie that the repeat still carries. A form that was refused is simply tried again.
 */
public final class IdempotentPosts implements Routes {
  private static final Logger LOG = LoggerFactory.getLogger(IdempotentPosts.class);
  private static final String HEADER = "Idempotency-Key";
  private static final String FIRST = "firstPost";

  /** Only the text of an uploaded character can be larger, and reading that again does no harm. */
  private static final int LARGEST_REPLY = 256 * 1024;

  private final PostLocks locks;
  private final StoredReplies replies;
  private final SignInCookie cookie;

  /** The whole text of a request, and the token in its cookie. */
  private record Post(String request, String token) {}

  public IdempotentPosts(
      Database database, Address address, RateFactor rates, InstantSource clock) {
    locks = new PostLocks(database, rates, clock);
    replies = new StoredReplies(database, clock);
    cookie = new SignInCookie(address.isSecure());
  }

  @Override
  public void addTo(RoutesConfig routes) {
    routes.beforeMatched(this::answerRepeat);
    routes.after(this::storeReply);
  }

  private void answerRepeat(Context ctx) throws IOException, InterruptedException {
    Post post = AuthFilter.reads(ctx) ? null : keyed(ctx).orElse(null);
    if (post == null) {
      return;
    }
    locks.acquire(ctx, StoredReplies.idOf(post.request));
    replies
        .find(post.request, post.token)
        .ifPresentOrElse(
            reply -> reply.send(ctx.skipRemainingHandlers()), () -> ctx.attribute(FIRST, post));
  }

  /** A file's bytes are no part of the text: the page gives each file a key of its own. */
  private Optional<Post> keyed(Context ctx) {
    boolean isForm = ctx.isFormUrlencoded() || ctx.isMultipartFormData();
    String key =
        isForm && ctx.header(HEADER) == null
            ? Pages.field(ctx, Pages.FORM_KEY)
            : ctx.header(HEADER);
    if (key == null || key.isEmpty()) {
      return Optional.empty();
    }
    String fields = isForm ? ctx.formParamMap().toString() : "";
    String request = String.join("\n", key, ctx.path(), ctx.queryString(), fields);
    return cookie
        .read(ctx)
        .or(() -> cookie.former().read(ctx))
        .map(token -> new Post(request, token));
  }

  private void storeReply(Context ctx) throws IOException {
    Post post = ctx.attribute(FIRST);
    if (post == null || ctx.statusCode() >= HttpStatus.BAD_REQUEST.getCode()) {
      return;
    }
    StoredReply reply = StoredReply.of(ctx);
    try {
      if (reply.body().length <= LARGEST_REPLY) {
        replies.store(post.request, post.token, reply);
      }
    } catch (RuntimeException e) {
      // The form has been acted on, so it is answered as done all the same.
      LOG.error("A form's reply could not be stored: {}", e.getMessage());
    }
  }
}
