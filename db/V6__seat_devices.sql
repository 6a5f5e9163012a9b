-- A seat belongs to at most one account, and is also open on the devices that are linked to it.
create table seat_device (
  seat_id varchar(32) not null references seat (id) on delete cascade,
  sign_in_id varchar(32) not null references sign_in (id) on delete cascade,
  primary key (seat_id, sign_in_id)
);

create index seat_device_by_sign_in on seat_device (sign_in_id);

insert into seat_device (seat_id, sign_in_id)
select s.id, d.id from seat s join sign_in d on d.id = s.sign_in_id
where d.expires_at > 0 and (d.account_id is null or s.account_id is null or d.account_id <> s.account_id);

alter table seat drop column sign_in_id;

-- Which seat a device sits in, when it holds several at one table.
create table seat_choice (
  campaign_id varchar(32) not null references campaign (id) on delete cascade,
  sign_in_id varchar(32) not null references sign_in (id) on delete cascade,
  seat_id varchar(32) not null references seat (id) on delete cascade,
  primary key (campaign_id, sign_in_id)
);

-- Why a device last lost a seat at a table: MOVED, REMOVED or SIGNED_OUT.
create table seat_loss (
  campaign_id varchar(32) not null references campaign (id) on delete cascade,
  sign_in_id varchar(32) not null references sign_in (id) on delete cascade,
  reason varchar(16) not null,
  primary key (campaign_id, sign_in_id)
);

-- A link either hands its seat over, or adds one more device to it.
alter table seat_link add column hands_over boolean default true not null;

-- The sign-in that made the link, so that ending it from another device voids the link too.
alter table seat_link add column made_by varchar(32);

-- Whether the token was issued in a cookie with the __Host- prefix. If so it counts in no other.
alter table sign_in add column host_cookie boolean default false not null;

-- A campaign that is still owed a copy of its deleted referee's monsters.
create table bestiary_transfer (
  campaign_id varchar(32) not null references campaign (id) on delete cascade,
  account_id varchar(32) not null,
  primary key (campaign_id, account_id)
);
