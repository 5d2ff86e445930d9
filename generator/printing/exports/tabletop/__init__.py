"""A whole game laid out on a table, for Tabletop Simulator and for VirtualTabletop.io."""
