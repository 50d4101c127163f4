"""Training batches: small crops at random scales, mostly near an object.

Litter covers very little of a frame, so whole frames spend nearly all of the arithmetic on water.
"""

import math
from collections.abc import Sequence
from itertools import pairwise

import cv2
import numpy as np

from water_perception.training.flotsam import strew
from water_perception.training.pasting import Paster
from water_perception.training.photometry import degrade, recolour
from water_perception.training.recipe import Recipe
from water_perception.training.samples import Sample
from water_perception.training.shores import Shores
from water_perception.training.store import Batch, Store, collate

NEAR_OBJECT = 0.7
ZOOM = (0.6, 1.6)
"""Scale against the one at which the detector sees the image."""
PLAIN_ZOOM = (0.85, 1.2)
DISTANT = 0.3
"""How often a large object is shrunk to DISTANT_SIZE pixels, as it would look from a boat."""
DISTANT_SIZE = (10, 64)
FITTED = (0.3, 0.65)
"""The share of a crop's side to which a larger object is shrunk, if there are wide crops too.

Objects that overflow their crops teach that whatever fills a corner of the picture is litter.
"""
SPLIT = 0.4
"""How often a crop is cut, across and again down, into views of different images."""
LITTERED_SHORE, STREWN_SHORE = 0.75, 0.7
MIN_VISIBLE = 0.25
MIN_SIDE = 2


class Crops:
    """A batch for each step, which follows from the seed and the step alone."""

    def __init__(
        self,
        sets: Sequence[Sequence[Sample]],
        recipe: Recipe,
        hard: Sequence[Sequence[float]] = (),
        weights: Sequence[float] | float = 1,
        classes: Sequence[str] = (),
    ) -> None:
        """``hard`` is what ``mining.false_places`` gives. ``weights`` multiply the sets' shares."""
        self._hard = np.reshape(hard, (-1, 4))
        self._store = Store([sample for each in sets for sample in each], 1.5 * recipe.image_size)
        self._recipe = recipe
        pasting = recipe.paste or recipe.shores
        self._paster = Paster(self._store, recipe, classes) if pasting else None
        self._shores = Shores(self._store, recipe.scenes) if recipe.shores else None
        # A set's share grows only as a root of its size, so a large set does not drown a small one.
        shares = [
            (len(each) * (1 + sum(len(sample.boxes) for sample in each))) ** 0.25 for each in sets
        ]
        counts = [*map(len, sets)]
        chances = np.repeat(np.multiply(shares, weights) / counts, counts)
        self._cumulative = chances.cumsum() / chances.sum()

    def __getitem__(self, place: tuple[int, float]) -> Batch:
        rng = np.random.default_rng([self._recipe.seed, place[0]])
        size, count = self._recipe.crop, self._recipe.batch
        if self._recipe.wide and rng.random() < self._recipe.wide:
            size, count = 2 * size, math.ceil(count / 4)
        return collate([self.crop(rng, size) for _ in range(count)])

    def crop(self, rng: np.random.Generator, size: int) -> tuple[np.ndarray, np.ndarray]:
        """One BGR crop, and rows of class and xyxy in its pixels."""
        if self._recipe.plain and rng.random() < self._recipe.plain:
            return self._real(rng, np.array([size, size]), size, PLAIN_ZOOM)
        xs, ys = (
            [0, int(size * rng.uniform(0.3, 0.7)), size] if rng.random() < SPLIT else [0, size]
            for _ in range(2)
        )
        canvas, labels = np.empty((size, size, 3), np.uint8), []
        for left, right in pairwise(xs):
            for top, bottom in pairwise(ys):
                view, rows = self._view(rng, np.array([right - left, bottom - top]), size)
                canvas[top:bottom, left:right] = recolour(view, rng)
                labels.append(rows + np.array([0, left, top, left, top]))
        return degrade(canvas, rng), np.concatenate(labels)

    def _view(
        self, rng: np.random.Generator, size: np.ndarray, crop: int
    ) -> tuple[np.ndarray, np.ndarray]:
        if self._shores and rng.random() < self._recipe.shores:
            return self._shore(self._shores, rng, size)
        return self._real(rng, size, crop, ZOOM)

    def _real(
        self, rng: np.random.Generator, size: np.ndarray, crop: int, zoom: tuple[float, float]
    ) -> tuple[np.ndarray, np.ndarray]:
        index, focus = int(np.searchsorted(self._cumulative[:-1], rng.random())), rng.random(2)
        if mined := len(self._hard) and rng.random() < self._recipe.mining:
            place = rng.choice(self._hard, p=self._hard[:, 3] / self._hard[:, 3].sum())
            index, focus = int(place[0]), place[1:3]
        sample, image = self._store.samples[index], self._store.image(index)
        scale = _log_uniform(rng, *zoom) * self._recipe.image_size / max(image.shape)
        if len(sample.boxes) and not mined:
            box = sample.boxes[rng.integers(len(sample.boxes))].reshape(2, 2)
            if rng.random() < NEAR_OBJECT:
                focus = box.mean(0)
            side = math.sqrt(max(1, np.prod((box[1] - box[0]) * image.shape[1::-1])))
            if side * scale > DISTANT_SIZE[1] / 2 and rng.random() < DISTANT:
                least = scale * math.sqrt(len(sample.boxes)) / 6  # Or mirror images crowd the crop.
                scale = min(scale, max(least, _log_uniform(rng, *DISTANT_SIZE) / side))
        elif (
            not mined and rng.random() < DISTANT / 2
        ):  # Or small-grained water would always mean litter.
            scale *= _log_uniform(rng, 1 / 6, 1)
        if self._recipe.wide and len(sample.boxes):
            longest = np.ptp(sample.pixel_boxes(image).reshape(-1, 2, 2), axis=1).max()
            if longest * scale > FITTED[1] * crop:
                scale = crop * rng.uniform(*FITTED) / longest
        while scale < 0.55:  # Or pixels would be skipped.
            half = [(side + 1) // 2 for side in image.shape[1::-1]]
            image, scale = cv2.resize(image, half), 2 * scale
        stretch = _log_uniform(rng, 0.85, 1 / 0.85)
        extent = np.array(image.shape[1::-1]) * scale * [stretch, 1 / stretch]
        corner = focus * extent - size * rng.uniform(0.1, 0.9, 2)
        corner = corner.clip(np.minimum(0, extent - size), np.maximum(0, extent - size))
        view, rows = _window(image, sample, extent, corner, size)
        if self._paster and len(sample.boxes) and rng.random() < self._recipe.paste:
            # Whatever lies lower in the picture than some litter is likely to be water too.
            top = np.full(2, sample.boxes[:, 3].min() * extent[1] - corner[1])
            rows = self._paster.paste(view, rows, top, extent[1] - corner[1], rng)
        for axis, chance in enumerate([0.5, 0.15]):
            if rng.random() < chance:
                view = cv2.flip(view, 1 - axis)
                rows[:, [1 + axis, 3 + axis]] = size[axis] - rows[:, [3 + axis, 1 + axis]]
        return view, rows

    def _shore(
        self, shores: Shores, rng: np.random.Generator, size: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray]:
        view, waterline = shores.view(rng, size)
        rows = np.empty((0, 5))
        if rng.random() < STREWN_SHORE:
            strew(view, waterline, rng)
        if self._paster and rng.random() < LITTERED_SHORE:
            rows = self._paster.paste(view, rows, waterline, size[1], rng, surely=True)
        if self._paster and rng.random() < self._recipe.stranded:
            self._paster.strand(view, waterline, rng)
        return view, rows


def _window(
    image: np.ndarray, sample: Sample, extent: np.ndarray, corner: np.ndarray, size: np.ndarray
) -> tuple[np.ndarray, np.ndarray]:
    """A window on the image scaled to the extent. Past its edges, mirror images go on, labelled."""
    scale = extent / image.shape[1::-1]
    shift = (scale - 1) / 2 - corner  # OpenCV's coordinates are of pixel centres, ours of edges.
    matrix = np.column_stack([np.diag(scale), shift])
    view = cv2.warpAffine(image, matrix, size.tolist(), borderMode=cv2.BORDER_REFLECT)
    spans = []
    for axis in range(2):
        tiles = np.arange(corner[axis] // extent[axis], (corner + size)[axis] / extent[axis])
        span, tile = sample.boxes[:, axis::2], tiles[:, None, None]
        spans.append(
            (tile + np.where(tile % 2, 1 - span[:, ::-1], span)) * extent[axis] - corner[axis]
        )
    x, y = np.broadcast_arrays(spans[0][None], spans[1][:, None])
    whole = np.stack([x, y], -1).reshape(-1, 2, 2)
    seen = whole.clip(0, size)
    sides = seen[:, 1] - seen[:, 0]
    kept = (sides.min(1) >= MIN_SIDE) & (
        sides.prod(1) >= MIN_VISIBLE * (whole[:, 1] - whole[:, 0]).prod(1)
    )
    class_id = np.broadcast_to(sample.class_id, x.shape[:3]).ravel()
    return view, np.column_stack([class_id, seen.reshape(-1, 4)])[kept]


def _log_uniform(rng: np.random.Generator, low: float, high: float) -> float:
    return low * (high / low) ** rng.random()
