"""From an image to boxes. Only the torch runtime imports torch."""
