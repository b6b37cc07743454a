"""The wrestler’s form in the roster."""
