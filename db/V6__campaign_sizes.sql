-- Characters of JSON, kept up as a game is played so that no command has to add them up.
alter table campaign add column state_size bigint default 0 not null;
alter table campaign add column log_size bigint default 0 not null;
