"""A whole game for Tabletop Simulator: pictures, and a saved object that lays them out on the table."""
