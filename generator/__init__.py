"""Turns game files into things to print."""
