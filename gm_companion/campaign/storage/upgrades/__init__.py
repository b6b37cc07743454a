"""Bringing a campaign of an earlier format up to today's."""
