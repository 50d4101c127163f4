"""From boxes and poses to a map of what floats. Time is an argument; no clock is read."""
