// Drops an index of an earlier format.
DROP INDEX $name IF EXISTS
