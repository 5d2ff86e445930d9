"""Tower's rules: `config` reads an edition, `play` plays it, and `narration` puts its choices into words."""
