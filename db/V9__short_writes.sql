-- Making room reads this, and so none of the pictures themselves.
create index picture_by_age on picture (campaign_id, added_at, id, byte_count);

-- A paste is stored a slice at a time. Its monsters do not count while it is listed here.
create table unfinished_paste (
  id varchar(32) primary key
);

alter table monster add column paste_id varchar(32) default '' not null;

-- A search reads only these, never the long columns.
create index monster_of_account on monster (account_id, discarded, name, id, size, paste_id);
create index monster_of_campaign on monster (campaign_id, discarded, name, id, size, paste_id);
drop index monster_by_account;
drop index monster_by_campaign;
