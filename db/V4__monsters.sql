-- A referee's own monsters: an account's, or a campaign's if the seat that kept them had no account.
create table monster (
  id varchar(32) primary key,
  -- No foreign key: an account goes in one short write, and its monsters in many afterwards.
  account_id varchar(32),
  campaign_id varchar(32) references campaign (id) on delete cascade,
  name varchar(100) not null,
  numbers varchar not null,
  original varchar not null,
  ac_order varchar(16) not null,
  size int not null,
  discarded boolean default false not null,
  paste_id varchar(32) not null
);

-- A search reads only these, never the long columns.
create index monster_of_account on monster (account_id, discarded, name, id, size, paste_id);
create index monster_of_campaign on monster (campaign_id, discarded, name, id, size, paste_id);

-- A paste is stored a slice at a time. Its monsters do not count while it is listed here.
create table unfinished_paste (
  id varchar(32) primary key
);
