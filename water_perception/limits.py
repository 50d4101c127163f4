"""Limits past which input is refused before memory is taken for it."""

from water_perception.errors import ImageError, WaterPerceptionError

MAX_PIXELS = 8192 * 8192
MAX_IMAGE_SIZE = 4096
"""The longer side of a network's input."""
MAX_TRACKS = 20_000
"""Past this many, the tracks that were seen longest ago are dropped."""


def check_range(name: str, value: float, low: float, high: float) -> None:
    if not low <= value <= high:
        raise WaterPerceptionError(f"{name} is {value}: it must be from {low} to {high}")


def check_pixels(width: int, height: int) -> None:
    if width <= 0 or height <= 0:
        raise ImageError(f"the image is empty ({width}x{height}): check the camera's driver")
    if width * height > MAX_PIXELS:
        raise ImageError(
            f"{width}x{height} is over the limit of {MAX_PIXELS:,} pixels: scale the image down"
        )
