package rushlight.storage;

/** In bytes. What is free is on the data folder's disk, wherever the database is. */
public record DiskUse(long database, long backups, long free) {}
