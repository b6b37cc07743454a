"""Wrestling’s pages of settings: skills, moves, match types, injuries, XP and counters."""
