"""Litter, cut out of close-ups or drawn, and set afloat on other water as a boat would see it."""

import math
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import cv2
import numpy as np

from water_perception.classes import DEBRIS, match_class
from water_perception.detection.boxes import overlaps
from water_perception.training.bottles import SIDE, draw
from water_perception.training.gallery import Gallery
from water_perception.training.recipe import Recipe
from water_perception.training.store import Store

LEAST_SIDE = 70
"""Pixels of the longer side, below which an object has too little detail to cut out."""
CUT_SIDE, MARGIN = 80, 10
MOST_CUTOUTS = 400
OPAQUE = np.array([1, 1, 1, 255], np.float32)
WIDTHS = 10, 72
ROUGHEST_WATER = 24
"""The spread of grey above which a place is taken to be something other than water."""
LEAST_CONTRAST = 22
"""An object that differs from the water by less than this and its spread would be a label on nothing."""
ONLY_MIRRORED = 0.15
"""How often only a faint mirror image is drawn, and left unlabelled."""


class Paster:
    def __init__(self, store: Store, recipe: Recipe, classes: Sequence[str]) -> None:
        debris = match_class(DEBRIS, classes)
        self._debris, self._drawn = (0, 0.0) if debris is None else (debris, recipe.drawn)
        self._drawings = Gallery(2 * recipe.scenes, (2, SIDE, SIDE, 4), draw)
        large = [
            (index, row)
            for index, sample in enumerate(store.samples)
            for row, box in enumerate(sample.boxes)
            if box.min() > 0.01 and box.max() < 0.99 and (box[2:] - box[:2]).max() > 0.1
        ]
        chosen = [
            large[each] for each in np.random.default_rng(0).permutation(len(large))[:MOST_CUTOUTS]
        ]

        def cut(index: int, row: int) -> tuple[int, np.ndarray | None]:
            image, sample = store.image(index), store.samples[index]
            return sample.class_id[row], _cut_out(image, sample.pixel_boxes(image)[row])

        with ThreadPoolExecutor() as pool:
            self._cutouts = [
                (kind, each)
                for kind, each in pool.map(lambda each: cut(*each), chosen)
                if each is not None
            ]
        self._any = bool(self._cutouts or self._drawn)

    def paste(
        self,
        view: np.ndarray,
        rows: np.ndarray,
        waterline: np.ndarray,
        bottom: float,
        rng: np.random.Generator,
        *,
        surely: bool = False,
    ) -> np.ndarray:
        """Paint a few objects down to the bottom, and return the rows with theirs added.

        The waterline is its rows at the left and the right. Unless all below it is surely water,
        only smooth places get an object.
        """
        bottom = min(bottom, len(view))
        for _ in range(
            rng.integers(1, 6 if surely else 4) if self._any and waterline.max() < bottom else 0
        ):
            kind, body, mirror = self._pick(rng)
            height, width = body.shape[:2]
            x = int(rng.random() * (view.shape[1] - width))
            shore = np.interp([x, x + width], [0, view.shape[1]], waterline).max()
            top = max(height, shore + 0.7 * height)
            y = math.ceil(top + (bottom - top) * rng.random() ** 1.5) - height  # More lie far off.
            if top > bottom - 1 or min(height, width) < 4 or width > view.shape[1]:
                continue
            place, room = view[y : y + height, x : x + width], [[x, y, x + width, y + len(mirror)]]
            spread = cv2.meanStdDev(place)[1].max()
            rough = not surely and spread > ROUGHEST_WATER
            if rough or overlaps(np.array(room), rows[:, 1:]).any():
                continue
            light = [*3 * [rng.uniform(0.8, 1.3) * (0.7 + 0.3 * place.mean() / 128)], 1]
            body *= light
            change = abs(body[..., :3] - place * body[..., 3:]).max(2).sum()
            if change < (LEAST_CONTRAST + spread) * body[..., 3].sum():
                continue
            afloat = rng.random() > ONLY_MIRRORED
            mirror = _rippled(mirror * light * (1 if afloat else 0.5), rng)
            _blend(view[y : y + len(mirror), x : x + width], mirror)
            if afloat:
                _blend(place, body * rng.uniform(0.75, 1))
                rows = np.vstack([rows, [kind, x, y, x + width, y + height]])
        return rows

    def strand(self, view: np.ndarray, waterline: np.ndarray, rng: np.random.Generator) -> None:
        """Paint a few objects well above the water, so that looks alone do not make litter."""
        for _ in range(rng.integers(1, 4) if self._any else 0):
            body = self._pick(rng)[1]
            height, width = body.shape[:2]
            lowest = min(waterline.min() - height, len(view))
            x, y = (rng.random(2) * [view.shape[1] - width, lowest - height]).astype(int)
            if width <= view.shape[1] and lowest > height:
                _blend(view[y : y + height, x : x + width], body)

    def _pick(self, rng: np.random.Generator) -> tuple[int, np.ndarray, np.ndarray]:
        """A class, an object far away, and its mirror image, which starts at the object's top."""
        if self._drawn and (not self._cutouts or rng.random() < self._drawn):
            kind, (body, mirror) = self._debris, self._drawings.pick(rng) / OPAQUE
        else:
            kind, cutout = self._cutouts[rng.integers(len(self._cutouts))]
            above = _afloat(cutout, rng)
            body, mirror = np.vstack([above, 0 * above]), np.vstack([0 * above, above[::-1]])
        x, y, width, height = _outline(body, 0.1)
        scale = WIDTHS[0] * (WIDTHS[1] / WIDTHS[0]) ** rng.random() / max(width, height)
        across, down = (max(1, round(scale * side)) for side in (width, height))
        blur = rng.uniform(0.2, 0.9)
        body, mirror = (
            body[y : y + height, x : x + width],
            mirror[y : y + 2 * height, x : x + width],
        )
        deep = round(down * len(mirror) / height)
        return kind, _far_off(body, (across, down), blur), _far_off(mirror, (across, deep), blur)


def _cut_out(image: np.ndarray, box: np.ndarray) -> np.ndarray | None:
    """The object on its side, as BGR times alpha, and alpha. None if it has no clean outline."""
    if (box[2:] - box[:2]).max() < LEAST_SIDE:
        return None
    scale = CUT_SIDE / (box[2:] - box[:2]).max()
    width, height = ((box[2:] - box[:2]) * scale).astype(int).tolist()
    small = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    patch = cv2.getRectSubPix(
        small, (width + 2 * MARGIN, height + 2 * MARGIN), (scale * (box[:2] + box[2:]) / 2).tolist()
    )
    if min(width, height) < 8:
        return None
    cv2.setRNGSeed(0)
    marks = cv2.grabCut(
        patch, None, (MARGIN, MARGIN, width, height), None, None, 3, cv2.GC_INIT_WITH_RECT
    )[0]  # type: ignore[call-overload]
    outlines = cv2.findContours(
        cv2.morphologyEx(marks & 1, cv2.MORPH_OPEN, np.ones((3, 3), np.uint8)),
        cv2.RETR_EXTERNAL,
        cv2.CHAIN_APPROX_SIMPLE,
    )[0]
    if not outlines:
        return None
    outline = max(outlines, key=cv2.contourArea)
    hull, (_, _, across, down) = cv2.convexHull(outline), cv2.boundingRect(outline)
    if (
        across < 0.7 * width
        or down < 0.7 * height
        or cv2.contourArea(outline) < 0.82 * cv2.contourArea(hull)
    ):
        return None
    alpha = cv2.erode(
        cv2.fillPoly(np.zeros(patch.shape[:2], np.float32), [outline], [1.0]),
        np.ones((2, 2), np.uint8),
    )[..., None]
    centre, sides, angle = cv2.minAreaRect(outline)
    matrix: np.ndarray = cv2.getRotationMatrix2D(centre, angle + 90 * (sides[0] < sides[1]), 1)
    matrix[:, 2] += 0.75 * CUT_SIDE - np.array(centre)
    return cv2.warpAffine(np.dstack([patch * alpha, alpha]), matrix, (3 * CUT_SIDE // 2,) * 2)


def _afloat(cutout: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Turned on the water, seen from low down, and partly sunk."""
    turn = rng.normal(0, 0.45) + np.pi * rng.integers(2)
    matrix = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]]) * [
        [rng.uniform(0.65, 1)],
        [rng.uniform(0.65, 1)],
    ]
    middle = np.full(2, len(cutout) / 2)
    turned = _trimmed(
        cv2.warpAffine(
            cutout, np.column_stack([matrix, middle - matrix @ middle]), cutout.shape[:2]
        )
    )
    return _trimmed(turned[: max(2, round(len(turned) * rng.uniform(0.65, 1)))])


def _far_off(picture: np.ndarray, size: tuple[int, int], blur: float) -> np.ndarray:
    return cv2.GaussianBlur(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), (3, 3), blur)


def _rippled(mirror: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    height, width = mirror.shape[:2]
    rows, columns = np.indices((height, width), np.float32)
    sway = rng.uniform(0, 0.08) * width * np.sin(rows * rng.uniform(0.5, 2) + rng.uniform(0, 6))
    rippled = cv2.remap(mirror, (columns + sway).astype(np.float32), rows, cv2.INTER_LINEAR)
    fading = rng.uniform(0.15, 0.9) * (1 - rng.uniform(0, 0.8) * rows[..., None] / height)
    return cv2.blur(rippled, (3, 1)) * fading * [0.75, 0.75, 0.75, 1]


def _outline(body: np.ndarray, least_alpha: float) -> tuple[int, int, int, int]:
    x, y, width, height = cv2.boundingRect((body[..., 3] > least_alpha).astype(np.uint8))
    return x, y, max(width, 1), max(height, 1)


def _trimmed(body: np.ndarray) -> np.ndarray:
    x, y, width, height = _outline(body, 0.3)
    return body[y : y + height, x : x + width]


def _blend(place: np.ndarray, body: np.ndarray) -> None:
    body = body[: len(place)]
    place[:] = (place * (1 - body[..., 3:]) + body[..., :3]).clip(0, 255)
