"""A game in another language: its files are translated as they are read, before they become records."""
