-- Raised with each change to what servers keep in memory, such as seats, so that others notice.
create table topic (
  name varchar(40) primary key,
  revision bigint not null
);
