"""Tower's rules: `read_tower` reads an edition, `engine` plays it, and `narration` puts play into words."""
