"""Cards from YAML, JSON and folders of pictures."""
