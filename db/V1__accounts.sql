-- Times are milliseconds since the epoch.

-- An account has a password, an identity at the OpenID Connect provider, or both.
create table account (
  id varchar(32) primary key,
  name varchar(100) not null,
  -- The name in lower case, so that signing in ignores case.
  name_key varchar(200) not null unique,
  password_hash varchar(300),
  -- PLAYER, REFEREE or ADMIN.
  standing varchar(16) not null,
  identity_hash varchar(64) unique
);

-- One browser. A guest's has no account.
create table sign_in (
  id varchar(32) primary key,
  token_hash varchar(64) not null unique,
  account_id varchar(32) references account (id) on delete cascade,
  expires_at bigint not null,
  device varchar(60) not null
);

create index sign_in_by_expiry on sign_in (expires_at);

-- A one-time link. With an account it resets the password, and without one it invites a referee.
create table account_link (
  id varchar(32) primary key,
  token_hash varchar(64) not null unique,
  account_id varchar(32) references account (id) on delete cascade,
  name varchar(100) not null,
  expires_at bigint not null
);

-- The switches that the admin has turned on.
create table server_switch (
  name varchar(40) primary key
);

-- Raised with each change to what servers keep in memory, such as seats, so that others notice.
create table topic (
  name varchar(40) primary key,
  revision bigint not null
);
