"""Image files."""

import io
import re
from contextlib import suppress
from pathlib import Path

import cv2
import numpy as np
from PIL import Image

from water_perception.errors import ImageError
from water_perception.limits import MAX_PIXELS, check_pixels

IMAGE_SUFFIXES = frozenset(
    {".jpg", ".jpeg", ".png", ".bmp", ".webp", ".tif", ".tiff", ".ppm", ".pgm"}
)
EXIF_ORIENTATION = 0x0112
NO_IMAGE = "the data is cut short or is not an image: send or save it as JPEG or PNG"


def find_images(folder: Path) -> list[Path]:
    """The images in and below a folder, without hidden ones, with frame2 before frame10."""
    found = [
        path
        for path in folder.rglob("*")
        if path.suffix.lower() in IMAGE_SUFFIXES
        and not any(part.startswith(".") for part in path.relative_to(folder).parts)
        and path.is_file()
    ]
    return sorted(found, key=counting_order)


def counting_order(path: Path) -> list[str | int]:
    parts = re.split(r"(\d+)", str(path))
    return [int(part) if index % 2 else part for index, part in enumerate(parts)]


def read_image(path: Path, flags: int = cv2.IMREAD_COLOR) -> np.ndarray:
    """A file as uint8 BGR, turned upright as its EXIF data says."""
    try:
        return decode(path.read_bytes(), flags)
    except (OSError, ImageError) as error:
        raise ImageError(f"{path}: {error}") from error


def stored_size(path: Path) -> tuple[tuple[int, int], int]:
    """Width and height before any turning, and the EXIF orientation, from the header alone."""
    try:
        with Image.open(path) as image:
            # Pillow's own getexif would decode a whole PNG to look for a late chunk.
            return image.size, Image.Image.getexif(image).get(EXIF_ORIENTATION, 1)
    except (OSError, ValueError, ImportError, Image.DecompressionBombError) as error:
        raise ImageError(f"{path} is damaged, too large or not an image: replace it") from error


def decode(content: bytes | memoryview, flags: int) -> np.ndarray:
    """Decode with OpenCV, once the header has shown that the size is within the limit."""
    encoded_size(content)
    with suppress(cv2.error):
        if (image := cv2.imdecode(np.frombuffer(content, np.uint8), flags)) is not None:
            return image
    raise ImageError(NO_IMAGE)


def encoded_size(content: bytes | memoryview) -> tuple[int, int]:
    try:
        size = Image.open(io.BytesIO(content)).size
    except Image.DecompressionBombError as error:
        raise ImageError(
            f"over the limit of {MAX_PIXELS:,} pixels: scale the image down"
        ) from error
    except (OSError, ValueError, ImportError) as error:  # Ultralytics makes Pillow try HEIF.
        raise ImageError(NO_IMAGE) from error
    check_pixels(*size)
    return size
