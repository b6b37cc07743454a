"""Backing up in the background, and restoring."""
