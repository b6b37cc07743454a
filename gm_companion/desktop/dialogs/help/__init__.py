"""The offline manual and the list of shortcuts."""
