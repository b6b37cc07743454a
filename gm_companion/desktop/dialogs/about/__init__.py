"""Help ▸ About: the version, the credits and the licences."""
