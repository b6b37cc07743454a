"""What the player screen may show, as plain values that are built from the players’ facts alone."""
