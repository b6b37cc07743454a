"""The games, as pure functions of frozen values: no Qt, SQL, files, clock or global random state."""
