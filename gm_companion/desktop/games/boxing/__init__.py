"""The boxing screen, the boxer’s form and the tactic table."""
