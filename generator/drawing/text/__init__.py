"""Text for cards, boards, the booklet and the playtest report: fonts, shaping, direction, lines and flow."""
