"""Pictures for screens, Tabletop Simulator and print shops."""
