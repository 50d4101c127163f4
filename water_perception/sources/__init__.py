"""Frames from images, videos and camera devices."""
