"""Running a layout: its conditions and loops, its values, and the shapes of each element."""
