"""The rules of Godslayer and Alliances. Godslayer is Alliances with one player a side."""
