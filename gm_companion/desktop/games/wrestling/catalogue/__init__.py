"""The settings pages for the skill list, the move library and the injury table."""
