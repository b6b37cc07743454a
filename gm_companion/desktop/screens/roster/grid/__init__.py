"""The roster as a table, which is edited like a spreadsheet."""
