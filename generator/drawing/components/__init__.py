"""Whole cards, pieces, boards and boxes: which layout draws each side, and what is wrong with the result."""
