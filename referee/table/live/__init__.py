"""The live table screen."""
