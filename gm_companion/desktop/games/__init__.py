"""The bout screen that the games share, and what each game adds to the window."""
