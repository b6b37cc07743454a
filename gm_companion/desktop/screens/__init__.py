"""The top-level screens that every game shares."""
