-- Who has a page open on each server, where several share the database.
create table presence (
  server_id varchar(32) not null,
  campaign_id varchar(32) not null,
  -- With spaces between them.
  seat_ids varchar(4000) not null,
  -- A server that is running keeps putting this off.
  expires_at bigint not null,
  primary key (server_id, campaign_id)
);
