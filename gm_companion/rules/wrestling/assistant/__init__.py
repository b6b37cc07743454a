"""The booker’s assistant: warnings, advice on the brief, and spots for empty minutes."""
