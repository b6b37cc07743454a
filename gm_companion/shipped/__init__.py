"""Data that comes with the app and that more than one layer reads."""
