"""The campaign settings dialog."""
