-- A deleted campaign is kept whole for a while, so that it can be brought back.
alter table campaign add column deleted_at bigint;
