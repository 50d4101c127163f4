"""sensor_msgs/Image and CompressedImage as BGR arrays.

cv_bridge is not used: it fails beside NumPy 2, and misreads rows that are padded.
"""

from dataclasses import replace
from typing import Any, NamedTuple

import cv2
import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.errors import ImageError
from water_perception.limits import MAX_PIXELS, check_pixels
from water_perception.sources.images import decode, encoded_size


class Layout(NamedTuple):
    channels: int
    depth: int
    """Bytes for each channel."""
    conversion: int | None


_ANY_DEPTH = {
    "bgr": (3, None),
    "rgb": (3, cv2.COLOR_RGB2BGR),
    "bgra": (4, cv2.COLOR_BGRA2BGR),
    "rgba": (4, cv2.COLOR_RGBA2BGR),
    "mono": (1, cv2.COLOR_GRAY2BGR),
    # ROS names a Bayer pattern by its first row, and OpenCV by the second, from the second column.
    "bayer_rggb": (1, cv2.COLOR_BayerBG2BGR),
    "bayer_bggr": (1, cv2.COLOR_BayerRG2BGR),
    "bayer_gbrg": (1, cv2.COLOR_BayerGR2BGR),
    "bayer_grbg": (1, cv2.COLOR_BayerGB2BGR),
}
PACKED = {
    f"{name}{8 * depth}": Layout(channels, depth, conversion)
    for name, (channels, conversion) in _ANY_DEPTH.items()
    for depth in (1, 2)
}
PACKED |= dict.fromkeys(["uyvy", "yuv422"], Layout(2, 1, cv2.COLOR_YUV2BGR_UYVY))
PACKED |= dict.fromkeys(["yuyv", "yuy2", "yuv422_yuy2"], Layout(2, 1, cv2.COLOR_YUV2BGR_YUY2))
PACKED |= {"8uc1": PACKED["mono8"], "8uc3": PACKED["bgr8"], "8uc4": PACKED["bgra8"]}
PLANAR = {"nv12": cv2.COLOR_YUV2BGR_NV12, "nv21": cv2.COLOR_YUV2BGR_NV21}
JPEG_START = b"\xff\xd8"
REDUCTIONS = {
    8: cv2.IMREAD_REDUCED_COLOR_8,
    4: cv2.IMREAD_REDUCED_COLOR_4,
    2: cv2.IMREAD_REDUCED_COLOR_2,
}


def to_bgr(message: Any) -> np.ndarray:
    """Either kind of image message as uint8 BGR. The array may share the message's memory."""
    return to_reduced(message, MAX_PIXELS).bgr


class Reduced(NamedTuple):
    """An image at a whole fraction of its size."""

    bgr: np.ndarray
    factor: int
    size: tuple[int, int]
    """The full width and height."""

    def enlarge(self, found: Detections) -> Detections:
        """Boxes in ``bgr`` as boxes in the full image."""
        return replace(
            found, xyxy=np.minimum(found.xyxy * self.factor, np.array(self.size * 2, np.float32))
        )


def to_reduced(message: Any, longest: int) -> Reduced:
    """No smaller than this on its longer side, without the work on detail that scaling would discard."""
    try:
        if hasattr(message, "format"):
            return _reduced_jpeg(message, longest) or _whole(_from_compressed(message))
        size = message.width, message.height
        bgr = _from_raw(message, longest)
        return Reduced(bgr, size[0] // bgr.shape[1], size)
    except cv2.error as error:
        raise ImageError("its size does not suit its encoding: YUV needs even sides") from error


def _whole(bgr: np.ndarray) -> Reduced:
    return Reduced(bgr, 1, (bgr.shape[1], bgr.shape[0]))


def _reduced_jpeg(message: Any, longest: int) -> Reduced | None:
    form = message.format.lower()
    if "bayer" in form or "compressed rgb" in form or bytes(message.data[:2]) != JPEG_START:
        return None
    size = encoded_size(content := memoryview(message.data))
    for factor, flag in REDUCTIONS.items():
        if max(size) >= factor * longest:
            return Reduced(decode(content, flag | cv2.IMREAD_IGNORE_ORIENTATION), factor, size)
    return None


def _from_raw(message: Any, longest: int) -> np.ndarray:
    width, height, encoding = message.width, message.height, message.encoding.lower()
    check_pixels(width, height)
    if encoding in PLANAR:
        return cv2.cvtColor(_planes(message, height * 3 // 2)[:, :width], PLANAR[encoding])
    if encoding == "nv24":
        planes = _planes(message, height * 3)
        chroma = planes[height:].reshape(height, -1, 2)[:, :width]
        # OpenCV has no 4:4:4 conversion for video range, but each pixel doubled is YUYV.
        luma = planes[:height, :width]
        doubled = np.dstack([luma, chroma[..., 0], luma, chroma[..., 1]]).reshape(height, -1, 2)
        return cv2.cvtColor(doubled, cv2.COLOR_YUV2BGR_YUY2)[:, ::2]
    if encoding not in PACKED:
        raise ImageError(
            f"encoding {message.encoding!r} is not that of a colour or mono camera: "
            "use a topic with bgr8, rgb8, mono8, yuyv, nv12, Bayer or the like"
        )
    channels, depth, conversion = PACKED[encoding]
    pixels = _rows(message, height, message.step, width * channels * depth)
    if depth == 2:
        words = np.ascontiguousarray(pixels).view(">u2" if message.is_bigendian else "<u2")
        pixels = _eight_bits(words.astype(np.uint16, copy=False))
    pixels = pixels.reshape(height, width, channels)
    # Where each pixel holds its whole colour, there are fewer to convert once they are halved.
    while channels > 2 and max(width, height) >= 2 * longest and not (width % 2 or height % 2):
        width, height = width // 2, height // 2
        pixels = cv2.resize(pixels, (width, height))
    return pixels if conversion is None else cv2.cvtColor(pixels, conversion)


def _planes(message: Any, rows: int) -> np.ndarray:
    """Drivers give as the step either the luma plane's, or the whole size over the height."""
    step = min(message.step, max(len(message.data) // rows, message.width))
    return _rows(message, rows, step, max(step, message.width))


def _rows(message: Any, rows: int, step: int, used: int) -> np.ndarray:
    data = np.frombuffer(message.data, np.uint8)
    if step < used or len(data) < rows * step:
        raise ImageError(
            f"{len(data)} bytes with step {message.step} do not make a {message.width}x"
            f"{message.height} {message.encoding} image: check the camera driver's settings"
        )
    return data[: rows * step].reshape(rows, step)[:, :used]


def _eight_bits(words: np.ndarray) -> np.ndarray:
    """Sensors of 10, 12 or 14 bits often fill only the low bits, which would come out black."""
    brightest = int(words.max())
    bits = next(bits for bits in (8, 10, 12, 14, 16) if brightest < 2**bits)
    return (words >> (bits - 8)).astype(np.uint8)


def _from_compressed(message: Any) -> np.ndarray:
    """The format is "jpeg" or, from image_transport, such as "rgb8; jpeg compressed bgr8"."""
    original, _, stored = message.format.lower().partition(";")
    if "compresseddepth" in stored:
        raise ImageError("this is a depth image: use the colour camera's topic")
    # EXIF rotation is ignored, because the camera's calibration is for the pixels as stored.
    flags = cv2.IMREAD_ANYCOLOR | cv2.IMREAD_ANYDEPTH | cv2.IMREAD_IGNORE_ORIENTATION
    pixels = decode(memoryview(message.data), flags)
    if pixels.dtype == np.uint16:
        pixels = _eight_bits(pixels)
    if pixels.ndim == 3:
        # For TIFF, image_transport leaves the channels in the camera's order, and does not say so.
        rgb = "compressed rgb" in stored or ("tiff" in stored and original.startswith("rgb"))
        return cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR) if rgb else pixels
    mosaic = original.startswith("bayer") and original in PACKED and "mono" not in stored
    return cv2.cvtColor(pixels, PACKED[original if mosaic else "mono8"].conversion or 0)
