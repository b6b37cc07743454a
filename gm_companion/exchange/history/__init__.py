"""Results and title lineages as files."""
