package rushlight.web;

import io.javalin.config.RoutesConfig;

/** A part of the site. */
@FunctionalInterface
public interface Routes {
  void addTo(RoutesConfig routes);
}
