"""Keeps score, settles disputes and playtests."""
