"""Grappling bouts and rosters as files."""
