"""Playtest findings as pages and charts. The only part of the referee that draws."""
