/** The database: durable writes, recovery and migrations. */
@NullMarked
package rushlight.storage;

import org.jspecify.annotations.NullMarked;
