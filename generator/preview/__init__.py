"""The live preview: a game, redrawn on each save and served to the browser."""
