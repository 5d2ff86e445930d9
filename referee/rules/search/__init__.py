"""Ranking a game's rules against a question."""
