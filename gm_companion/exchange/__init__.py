"""What comes in and goes out: bout files, roster files, and pasted plans and dice. No Qt, no SQL."""
