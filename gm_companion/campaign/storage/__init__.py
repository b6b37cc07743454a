"""The SQLite file itself: its tables, its one write path, undo and upgrades."""
