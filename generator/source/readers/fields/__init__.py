"""Which field of a card a key or a heading stands for."""
