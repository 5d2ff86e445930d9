"""What people need in order to play Godslayer against the referee, and bots in a playtest do not."""
