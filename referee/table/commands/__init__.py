"""The commands that act on saved games. The shell and the live screen both run these."""
