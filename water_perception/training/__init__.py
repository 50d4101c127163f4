"""Data sets, training, and making a trained model ready for the CPU."""
