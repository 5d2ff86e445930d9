"""A match at the table: its seats, tally, clock and store. It names no game."""
