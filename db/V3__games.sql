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

-- Added afterwards, so that they use the primary keys' indexes and cost no others.
alter table thing add foreign key (campaign_id) references campaign (id) on delete cascade;
alter table entry add foreign key (campaign_id) references campaign (id) on delete cascade;
