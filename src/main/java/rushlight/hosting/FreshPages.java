package rushlight.hosting;

import io.javalin.config.RoutesConfig;
import rushlight.account.AuthFilter;
import rushlight.storage.Database;
import rushlight.web.Access;
import rushlight.web.Routes;

/**
 * Has each page and socket open on the latest seats and sign-ins. A form may have changed them on
 * another server a moment ago, and sent its browser here.
 */
public record FreshPages(Database database) implements Routes {
  @Override
  public void addTo(RoutesConfig routes) {
    routes.wsBeforeUpgrade(ctx -> database.distrustCaches());
    routes.beforeMatched(
        ctx -> {
          if (AuthFilter.reads(ctx) && !ctx.routeRoles().contains(Access.PUBLIC)) {
            database.distrustCaches();
          }
        });
  }
}
