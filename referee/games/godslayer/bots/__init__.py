"""Bots and a dealer for Godslayer and Alliances."""
