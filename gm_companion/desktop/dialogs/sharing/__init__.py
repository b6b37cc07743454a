"""Getting things to the table: print, PDF, posts and the player screen."""
