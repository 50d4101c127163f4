"""The parts of an image that the network is run on: all of it, only its water, or tiles too."""

import math
from dataclasses import dataclass, replace
from functools import partial

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.detection.letterbox import STRIDE, Letterbox

MAX_TILES = 8
OVERLAP = 0.15
"""The share of a tile that its neighbour covers too. Larger objects are left to the whole image."""
SKY_STEP, MOST_SKY = 1 / 8, 5 / 8
"""The sky is left out in steps, since each shape of input must be compiled."""
EDGE = 3
"""Pixels of the network's input. A box this close to a tile's inner edge may be part of an object."""


@dataclass(frozen=True)
class Window:
    left: int
    top: int
    letterbox: Letterbox
    cut: tuple[bool, bool, bool, bool] = (False,) * 4
    """Whether another tile goes on past its left, top, right and bottom."""

    def of(self, bgr: np.ndarray) -> np.ndarray:
        width, height = self.letterbox.source
        return bgr[self.top : self.top + height, self.left : self.left + width]

    def restore(self, found: Detections) -> Detections:
        """From the network's input to the whole image, without boxes that the tile may have cut."""
        found, (width, height) = self.letterbox.restore(found), self.letterbox.source
        if any(self.cut):
            gaps = abs(found.xyxy - [0, 0, width, height]) * self.letterbox.scaled[0] / width
            found = found[~((gaps < EDGE) & self.cut).any(1)]
        return replace(found, xyxy=found.xyxy + np.array((self.left, self.top) * 2, np.float32))


def stepped(sky: float) -> float:
    return min(sky // SKY_STEP * SKY_STEP, MOST_SKY)


def windows(
    size: tuple[int, int],
    room: tuple[int, int],
    *,
    trim: bool,
    sky: float,
    tiles: int,
    squeeze: bool = False,
) -> list[Window]:
    """The image below its sky, and then any tiles. The other arguments are a Letterbox's."""
    (width, height), top = size, int(size[1] * stepped(sky))
    fit = partial(Letterbox.fit, trim=trim, squeeze=squeeze)
    whole, water = fit(size, room), (width, height - top)
    if top:
        whole = fit(water, _room_for(water, whole) if trim else room)
    found = [Window(0, top, whole)]
    if tiles > 1 and whole.scaled[0] < width:  # Else tiles would show nothing new.
        share = 1 / (tiles - (tiles - 1) * OVERLAP)
        tile = math.ceil(width * share), math.ceil(height * share)
        lefts, tops = _starts(0, width, tile[0]), _starts(top, height, tile[1])
        letterbox = fit(tile, room)
        found += [
            Window(x, y, letterbox, (x > lefts[0], y > tops[0], x < lefts[-1], y < tops[-1]))
            for y in tops
            for x in lefts
        ]
    return found


def _room_for(water: tuple[int, int], whole: Letterbox) -> tuple[int, int]:
    """As many pixels as the whole image would have had, but no more than the camera gives."""
    pixels = math.prod(whole.canvas)
    rows = STRIDE * max(1, round(math.sqrt(pixels * water[1] / water[0]) / STRIDE))
    rows = min(rows, pixels // STRIDE)
    columns = STRIDE * (pixels // rows // STRIDE)
    return min(columns, max(water[0], whole.scaled[0])), rows


def _starts(first: int, end: int, length: int) -> list[int]:
    count = 1 + math.ceil(max(0, end - first - length) / max(1, length * (1 - OVERLAP)))
    return np.linspace(min(first, end - length), end - length, count).round().astype(int).tolist()
