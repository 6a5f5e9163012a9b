package rushlight.account;

import static java.util.stream.Collectors.toMap;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.pac4j.core.context.Cookie;
import org.pac4j.core.context.WebContext;
import org.pac4j.core.context.WebContextHelper;

/** A request as Pac4j sees it. A POST's parameters come from its form, never from the URL. */
record JavalinWebContext(Context ctx) implements WebContext {
  @Override
  public Optional<String> getRequestParameter(String name) {
    return Optional.ofNullable(parameters().get(name))
        .flatMap(values -> values.stream().findFirst());
  }

  @Override
  public Map<String, String[]> getRequestParameters() {
    return parameters().entrySet().stream()
        .collect(toMap(Map.Entry::getKey, field -> field.getValue().toArray(String[]::new)));
  }

  @Override
  public Optional<Object> getRequestAttribute(String name) {
    return Optional.ofNullable(ctx.attribute(name));
  }

  @Override
  public void setRequestAttribute(String name, Object value) {
    ctx.attribute(name, value);
  }

  @Override
  public Optional<String> getRequestHeader(String name) {
    return Optional.ofNullable(ctx.header(name));
  }

  @Override
  public String getRequestMethod() {
    return ctx.req().getMethod();
  }

  @Override
  public String getRemoteAddr() {
    return ctx.ip();
  }

  @Override
  public void setResponseHeader(String name, String value) {
    ctx.header(name, value);
  }

  @Override
  public Optional<String> getResponseHeader(String name) {
    return Optional.ofNullable(ctx.res().getHeader(name));
  }

  @Override
  public void setResponseContentType(String type) {
    ctx.contentType(type);
  }

  @Override
  public String getServerName() {
    return ctx.req().getServerName();
  }

  @Override
  public int getServerPort() {
    return ctx.port();
  }

  @Override
  public String getScheme() {
    return ctx.scheme();
  }

  @Override
  public boolean isSecure() {
    return ctx.req().isSecure();
  }

  @Override
  public String getFullRequestURL() {
    return ctx.fullUrl();
  }

  @Override
  public Collection<Cookie> getRequestCookies() {
    return ctx.cookieMap().entrySet().stream()
        .map(cookie -> new Cookie(cookie.getKey(), cookie.getValue()))
        .toList();
  }

  @Override
  public void addResponseCookie(Cookie cookie) {
    ctx.addHeader(Header.SET_COOKIE, WebContextHelper.createCookieHeader(cookie));
  }

  @Override
  public String getPath() {
    return ctx.path();
  }

  private Map<String, List<String>> parameters() {
    return AuthFilter.reads(ctx) ? ctx.queryParamMap() : ctx.formParamMap();
  }
}
