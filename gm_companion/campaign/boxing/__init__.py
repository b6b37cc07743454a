"""What only boxing stores, and its operations."""
