"""The Records screen, and finding anything."""
