-- Times are milliseconds since the epoch.

create table account (
  id varchar(32) primary key,
  name varchar(100) not null,
  -- The name in lower case, so that signing in ignores case.
  name_key varchar(200) not null unique,
  password_hash varchar(300) not null,
  is_admin boolean not null
);

-- One browser. A guest's has no account.
create table sign_in (
  id varchar(32) primary key,
  token_hash varchar(64) not null unique,
  account_id varchar(32) references account (id) on delete cascade,
  expires_at bigint not null
);

create index sign_in_by_expiry on sign_in (expires_at);
