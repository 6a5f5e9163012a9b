-- Portraits and handouts, as JPEG. A picture's id is a hash of its bytes.
create table picture (
  campaign_id varchar(32) not null references campaign (id) on delete cascade,
  id varchar(32) not null,
  bytes bytea not null,
  byte_count int not null,
  added_at bigint not null,
  primary key (campaign_id, id)
);
