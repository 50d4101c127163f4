"""A boat, its camera and drifting litter, with the truth. Everything follows from a seed."""
