"""Tower's bots."""
