-- A game is stored as it stands, a row for each creature, item or the like. It is never replayed.
create table thing (
  campaign_id varchar(32) not null,
  id varchar(32) not null,
  json varchar not null,
  primary key (campaign_id, id)
);

-- Browsers know an entry by its id alone, since a gap in the numbers would betray a secret.
create table entry (
  campaign_id varchar(32) not null,
  number bigint not null,
  id varchar(32) not null,
  json varchar not null,
  primary key (campaign_id, number),
  unique (id)
);

-- The words of a stretch of the log, a line for each entry, for searching.
create table gist (
  campaign_id varchar(32) not null,
  first_number bigint not null,
  for_referee varchar not null,
  for_players varchar not null,
  primary key (campaign_id, first_number)
);

-- Added afterwards, so that they use the primary keys' indexes and cost no others.
alter table thing add foreign key (campaign_id) references campaign (id) on delete cascade;
alter table entry add foreign key (campaign_id) references campaign (id) on delete cascade;
alter table gist add foreign key (campaign_id) references campaign (id) on delete cascade;

-- Portraits and handouts, as JPEG. A picture's id is a hash of its bytes.
create table picture (
  campaign_id varchar(32) not null references campaign (id) on delete cascade,
  id varchar(32) not null,
  bytes bytea not null,
  byte_count int not null,
  added_at bigint not null,
  primary key (campaign_id, id)
);

-- Making room reads this, and so none of the pictures themselves.
create index picture_by_age on picture (campaign_id, added_at, id, byte_count);
