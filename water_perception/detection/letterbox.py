"""Where an image lies in the network's input, and the way back."""

import math
from dataclasses import dataclass

import cv2
import numpy as np

from water_perception.detection.boxes import Detections

STRIDE = 32
"""Both sides of a network's input are multiples of this."""
GREY = 114
MOST_SQUEEZE = 0.025
"""Of a side. It lets 16:9 run at 640x352 rather than 640x384."""


@dataclass(frozen=True)
class Letterbox:
    """An image scaled and centred on a grey canvas. Sizes are (width, height)."""

    source: tuple[int, int]
    scaled: tuple[int, int]
    canvas: tuple[int, int]

    @classmethod
    def fit(
        cls, source: tuple[int, int], room: tuple[int, int], *, trim: bool, squeeze: bool = False
    ) -> "Letterbox":
        """Fill the room as far as possible. With trim, the canvas is no larger than it must be.

        With squeeze, a side that only just overflows a smaller canvas is scaled into that one.
        """
        scale = min(room[0] / source[0], room[1] / source[1])
        sides = (max(1, round(side * scale)) for side in source)
        width, height = (
            side - side % STRIDE if squeeze and side % STRIDE <= MOST_SQUEEZE * side else side
            for side in sides
        )
        trimmed = math.ceil(width / STRIDE) * STRIDE, math.ceil(height / STRIDE) * STRIDE
        return cls(source, (width, height), trimmed if trim else room)

    @property
    def window(self) -> tuple[slice, slice]:
        """The canvas's rows and columns that hold the image."""
        left, top = (
            (whole - part) // 2 for whole, part in zip(self.canvas, self.scaled, strict=True)
        )
        return slice(top, top + self.scaled[1]), slice(left, left + self.scaled[0])

    @property
    def steps(self) -> list[tuple[int, int]]:
        """The sizes to scale through. One bilinear step past a half would skip pixels, and small litter."""
        sizes, (width, height) = [], self.source
        while width > 2 * self.scaled[0] and height > 2 * self.scaled[1]:
            width, height = width // 2, height // 2
            sizes.append((width, height))
        return [*sizes, self.scaled]

    def place(self, bgr: np.ndarray, canvas: np.ndarray | None = None) -> np.ndarray:
        """The image on the given canvas, or on a new one."""
        canvas = np.empty((*self.canvas[::-1], 3), np.uint8) if canvas is None else canvas
        canvas.fill(GREY)
        for size in self.steps:
            bgr = cv2.resize(bgr, size)
        canvas[self.window] = bgr
        return canvas

    def restore(self, found: Detections) -> Detections:
        """Move boxes from the canvas to the source image, dropping those that lie outside it."""
        rows, columns = self.window
        limit = np.array(self.source * 2, np.float32)
        origin = np.array((columns.start, rows.start) * 2, np.float32)
        xyxy = ((found.xyxy - origin) * (limit / np.array(self.scaled * 2, np.float32))).clip(
            0, limit
        )
        return Detections(xyxy, found.score, found.class_id)[(xyxy[:, 2:] > xyxy[:, :2]).all(1)]
