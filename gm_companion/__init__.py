"""GM Companion: an offline desktop app for game masters who run ring fights."""

__version__ = "1.0.0"
