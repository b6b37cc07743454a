"""Wrestling's sheets, and what players may know of a match."""
