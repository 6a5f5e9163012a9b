package rushlight.web;

import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;

/** Answers a request with a whole page. */
public record Pages(Templates templates) {
  /** The name of the anti-forgery token as a request attribute, a variable and a form field. */
  public static final String CSRF = "csrf";

  public static final String HTML = "text/html; charset=utf-8";

  /** Renders a template with the model's variables and {@code csrf}. */
  public void show(Context ctx, String template, Map<String, Object> model) {
    var variables = new HashMap<>(model);
    variables.put(CSRF, Objects.requireNonNullElse(ctx.attribute(CSRF), ""));
    ctx.contentType(HTML).result(templates.render(template, variables));
  }

  /** Acts on a form and goes where the action says, or shows the form again with the problem. */
  public void submit(Context ctx, String template, Map<String, Object> model, Action action) {
    try {
      ctx.redirect(action.run(), HttpStatus.SEE_OTHER);
    } catch (Problem problem) {
      var variables = new HashMap<>(model);
      variables.put("problem", problem.getMessage());
      show(ctx.status(problem.status()), template, variables);
    }
  }

  /** What was typed into a field of a form, or nothing. */
  public static String field(Context ctx, String name) {
    return Objects.requireNonNullElse(ctx.formParam(name), "");
  }

  /** Does what a form asks, and returns the path to go to next. */
  @FunctionalInterface
  public interface Action {
    String run();
  }
}
