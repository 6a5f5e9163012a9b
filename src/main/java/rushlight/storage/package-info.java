/** The database, in H2 or PostgreSQL: durable writes, recovery, migrations and backups. */
@NullMarked
package rushlight.storage;

import org.jspecify.annotations.NullMarked;
