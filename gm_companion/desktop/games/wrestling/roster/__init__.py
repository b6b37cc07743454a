"""What wrestling adds to the roster’s list and table."""
