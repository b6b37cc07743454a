"""Reading English words about a match, as in a player’s plan or a booker’s note."""
