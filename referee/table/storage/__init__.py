"""The SQLite file that keeps every match, and who holds its seats."""
