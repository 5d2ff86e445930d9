"""Finding a game's files, keeping it to its own, and reading YAML with its lines."""
