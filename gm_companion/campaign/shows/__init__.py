"""Shows, their cards and the titles that are defended on them."""
