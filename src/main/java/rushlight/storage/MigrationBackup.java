package rushlight.storage;

import java.nio.file.Path;
import java.sql.SQLException;
import org.flywaydb.core.api.FlywayException;
import org.flywaydb.core.api.callback.Callback;
import org.flywaydb.core.api.callback.Context;
import org.flywaydb.core.api.callback.Event;

/** H2 commits on every change of schema, so only a copy can undo a migration that fails. */
record MigrationBackup(Path folder) implements Callback {
  @Override
  public boolean supports(Event event, Context context) {
    return event == Event.BEFORE_EACH_MIGRATE;
  }

  @Override
  public boolean canHandleInTransaction(Event event, Context context) {
    return true;
  }

  @Override
  public void handle(Event event, Context context) {
    var copy =
        folder.resolve("before-migration-" + context.getMigrationInfo().getVersion() + ".zip");
    try (var backup = context.getConnection().prepareStatement("BACKUP TO ?")) {
      backup.setString(1, copy.toString());
      backup.execute();
    } catch (SQLException e) {
      throw new FlywayException("Could not write " + copy, e);
    }
  }

  @Override
  public String getCallbackName() {
    return "backup";
  }
}
