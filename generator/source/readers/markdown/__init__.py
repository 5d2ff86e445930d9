"""A rulebook in Markdown: its text becomes a tree, and the tree both the booklet's blocks and the numbered rules."""
