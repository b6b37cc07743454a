"""A person's past: his bouts, his ratings and his accounts."""
