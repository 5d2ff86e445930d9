"""A game as frozen, typed records."""
