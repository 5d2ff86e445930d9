"""Drawing the live screen, as characters on a canvas."""
