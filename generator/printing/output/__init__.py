"""A game's output folder: what a build puts in it, whose it is, and the record of what was printed."""
