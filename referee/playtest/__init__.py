"""Bots, simulated games and their statistics."""
