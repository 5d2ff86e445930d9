"""Expressions and templates in a game's files, run on plain data and with bounded work."""
