"""Cards, pieces, boards and boxes on paper, with their marks and their backs."""
