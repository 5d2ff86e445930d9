"""A web server for this project's own pages. The preview and the referee's table both run on it."""
