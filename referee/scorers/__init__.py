"""One class for each kind of scoring: plain points, a score pad, and a pool of honour with stars."""
