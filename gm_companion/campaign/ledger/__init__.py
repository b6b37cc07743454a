"""The postings that bouts, scenes and the GM make to people."""
