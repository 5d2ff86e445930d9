"""The rules of each game, as start, legal and apply over plain data: no I/O, clock or randomness."""
