"""Making, keeping and restoring backups, and verifying that a campaign is whole."""
