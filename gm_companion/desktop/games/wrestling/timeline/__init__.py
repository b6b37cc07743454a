"""The spot timeline: one card a minute."""
