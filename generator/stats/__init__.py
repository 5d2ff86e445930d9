"""What a deck holds, and the chances of drawing it."""
