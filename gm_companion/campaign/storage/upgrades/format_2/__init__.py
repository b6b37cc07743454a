"""The step from format 1 to format 2. Each module converts the rows of one subject."""
