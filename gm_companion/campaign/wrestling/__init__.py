"""What only wrestling stores, and its operations."""
