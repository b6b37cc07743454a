"""Boxing bout files, roster columns, and cards typed from a real deck."""
