"""The game on the table: tally, clock, store and live screen."""
