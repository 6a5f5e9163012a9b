-- What a form was answered, so that sending it again gets the same answer and does nothing more.
-- The reply may hold a link or a cookie, so it is encrypted with a key that only the form gives.
create table stored_reply (
  id varchar(64) primary key,
  -- A hash of the sending browser's cookie.
  sender varchar(64) not null,
  stored_at bigint not null,
  encrypted bytea not null
);

create index stored_reply_by_sender on stored_reply (sender, stored_at);

create index stored_reply_by_age on stored_reply (stored_at);
