"""Rosters and bout files, into and out of the open campaign."""
