"""Bots and simulated games for Tower."""
