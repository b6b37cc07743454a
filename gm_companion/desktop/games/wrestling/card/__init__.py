"""What wrestling adds under a show’s card."""
