-- A referee's own monsters: an account's, or a campaign's if the seat that kept them had no account.
create table monster (
  id varchar(32) primary key,
  account_id varchar(32) references account (id) on delete cascade,
  campaign_id varchar(32) references campaign (id) on delete cascade,
  name varchar(100) not null,
  numbers varchar not null,
  original varchar not null,
  ac_order varchar(16) not null,
  size int not null,
  discarded boolean default false not null
);

-- A search reads only these, never the long columns.
create index monster_by_account on monster (account_id, discarded, name, id, size);
create index monster_by_campaign on monster (campaign_id, discarded, name, id, size);
