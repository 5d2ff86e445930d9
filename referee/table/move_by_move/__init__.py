"""A match that the referee follows: it deals, takes the moves, runs the bots, and keeps what each may see."""
