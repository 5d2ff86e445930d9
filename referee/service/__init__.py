"""All that a table can do, as functions from typed arguments to typed results. Nothing here prints."""
