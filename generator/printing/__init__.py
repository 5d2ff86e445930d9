"""Components onto pages and into files."""
