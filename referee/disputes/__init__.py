"""What the rule is, whether a turn was legal, and how the dice came out."""
