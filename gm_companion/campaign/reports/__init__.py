"""Read-only lists and totals over the whole campaign."""
