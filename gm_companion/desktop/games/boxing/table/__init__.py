"""The Contenders’ table: the second screen of the Boxing tab, for all that happens between fights."""
