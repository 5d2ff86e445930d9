"""Pictures painted from a seed: a sky, layers of landscape and an emblem."""
