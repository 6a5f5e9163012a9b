-- The words of a stretch of the log, a line for each entry, for searching.
create table gist (
  campaign_id varchar(32) not null,
  first_number bigint not null,
  for_referee varchar not null,
  for_players varchar not null,
  primary key (campaign_id, first_number)
);

alter table gist add foreign key (campaign_id) references campaign (id) on delete cascade;
