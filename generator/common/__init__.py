"""What both commands are built on: errors and their places, name matching, limits, the console and safe writes."""
