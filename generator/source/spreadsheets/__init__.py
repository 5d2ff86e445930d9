"""Cards from spreadsheets."""
