"""What only grappling stores, and its operations."""
