package rushlight.admin;

import rushlight.web.Routes;

/** One part of the admin's page. Routes that it adds under {@code /admin} are the admin's alone. */
public interface Section extends Routes {
  /** The template that draws it, such as "admin/users". */
  String template();

  /** What the template knows as {@code it}. */
  Object model();
}
