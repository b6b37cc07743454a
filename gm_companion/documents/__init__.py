"""What a sheet or a post says, for the GM or for players, and how it is written in each format. No Qt."""
