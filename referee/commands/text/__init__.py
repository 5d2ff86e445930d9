"""The service's results as lines of text."""
