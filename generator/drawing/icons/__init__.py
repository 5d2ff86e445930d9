"""Icons by name, and emoji."""
