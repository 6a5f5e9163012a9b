-- What one request leaves for a later one, which may reach another server: the set-up link, a
-- sign-in that is away at the provider, or the mark of a form that is being acted on.
create table expiring_value (
  -- A hash of its key. The key itself is not stored, and the value is encrypted with it.
  id varchar(64) primary key,
  expires_at bigint not null,
  encrypted bytea not null
);

create index expiring_value_by_expiry on expiring_value (expires_at);
