"""Wrestling’s bout files, roster columns and pasted plans."""
