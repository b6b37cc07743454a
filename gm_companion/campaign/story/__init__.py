"""What the GM keeps between shows."""
