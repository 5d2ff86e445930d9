"""Help for designers: the files of a new game, and schemas for their editors."""
