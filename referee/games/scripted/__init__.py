"""The engine that plays a designer's own play.py."""
