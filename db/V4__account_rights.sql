-- PLAYER, REFEREE or ADMIN.
alter table account add column standing varchar(16) default 'REFEREE' not null;
update account set standing = 'ADMIN' where is_admin;
alter table account drop column is_admin;

-- An account has a password, an identity at the OpenID Connect provider, or both.
alter table account alter column password_hash drop not null;
alter table account add column identity_hash varchar(64);
alter table account add unique (identity_hash);

alter table sign_in add column device varchar(60) default '' not null;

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
