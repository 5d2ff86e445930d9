"""Users' pictures, made ready to print."""
