"""Bouts and scenes, from booking through the log to the bell."""
