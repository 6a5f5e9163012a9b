create table campaign (
  id varchar(32) primary key,
  name varchar(100) not null,
  ruleset varchar(40) not null,
  revision bigint default 0 not null,
  created_at bigint not null,
  -- A deleted campaign is kept whole for a while, so that it can be brought back.
  deleted_at bigint,
  -- Characters of JSON, kept up as a game is played so that no command has to add them up.
  state_size bigint default 0 not null,
  log_size bigint default 0 not null
);

-- The token is kept as it is, because the referee may show the link again.
create table invite (
  campaign_id varchar(32) primary key references campaign (id) on delete cascade,
  token varchar(64) not null unique,
  expires_at bigint not null
);

-- A seat is held by an account, by one browser's sign-in, by both or by nobody.
create table seat (
  id varchar(32) primary key,
  campaign_id varchar(32) not null references campaign (id) on delete cascade,
  place int not null,
  name varchar(100) not null,
  role varchar(16) not null,
  account_id varchar(32) references account (id) on delete set null,
  sign_in_id varchar(32) references sign_in (id) on delete set null
);

create table seat_link (
  seat_id varchar(32) primary key references seat (id) on delete cascade,
  token_hash varchar(64) not null unique,
  expires_at bigint not null
);
