"""Made-up banks: all that stands by the water and could be taken for litter.

Public litter sets show almost no land, so a network learns from them that any small thing is litter.
"""

from collections.abc import Callable
from typing import Any

import cv2
import numpy as np

from water_perception.simulation.scenery import noise

Texture = Callable[[np.random.Generator, int, int], np.ndarray]
"""Gives a piece of a real picture that holds no litter, of a width and a height."""

FIELD = 512
FOLIAGE = np.array([[45, 95, 60], [60, 130, 105], [35, 55, 40], [70, 110, 135], [95, 115, 105]])
"""BGR of green, sunlit, shaded, dry and distant leaves."""


class Grain:
    """Noise of any size and coarseness, cut from fields that are made once."""

    def __init__(self) -> None:
        rng = np.random.default_rng(0)
        octaves = [noise(rng, (FIELD, FIELD), grain) for grain in (1.5, 4, 10, 28)]
        self._fields: list[Any] = [
            sum(each * slope**i for i, each in enumerate(octaves))
            / float(np.linalg.norm(slope ** np.arange(len(octaves))))
            for slope in (0.8, 1.3, 2.2)
        ]

    def at(self, rng: np.random.Generator, x: np.ndarray, y: np.ndarray, smooth: int) -> np.ndarray:
        """Values of about unit spread at these places. ``smooth`` is from 0 to 2."""
        left, top = rng.uniform(0, FIELD, 2).astype(np.float32)
        return cv2.remap(
            self._fields[smooth], x + left, y + top, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP
        )


class Bank:
    """A picture from the sky down to the waterline, painted from far to near."""

    def __init__(
        self, rng: np.random.Generator, size: tuple[int, int], grain: Grain, texture: Texture
    ) -> None:
        self._rng, self._grain, self._texture = rng, grain, texture
        self._width, self._height = size
        self._y, self._x = np.indices(size[::-1], np.float32)
        self.picture = self._sky()
        far = [self._trees, self._trees, self._building, self._building, self._photograph]
        near = [
            self._wall,
            self._railing,
            self._stones,
            self._clutter,
            self._things,
            self._things,
            self._sign,
            self._boat,
            self._trees,
        ]
        for index in rng.integers(len(far), size=rng.integers(2, 6)):
            far[index](self._height * rng.uniform(0.15, 1.1))
        for index in rng.integers(len(near), size=rng.integers(2, 6)):
            near[index](rng.uniform(8, 60))

    def _noise(self, size: float, smooth: int, tall: float = 1) -> np.ndarray:
        return self._grain.at(self._rng, self._x / size, self._y / (size * tall), smooth)

    def _colour(self, vivid: float = 0.15) -> np.ndarray:
        spread = 90 if self._rng.random() < vivid else 12
        return (self._rng.uniform(30, 245) + self._rng.normal(0, spread, 3)).clip(0, 255)

    def _lay(self, layer: np.ndarray, cover: np.ndarray) -> None:
        cover = cover.clip(0, 1).astype(np.float32)
        self.picture = cv2.blendLinear(layer, self.picture, cover, 1 - cover)

    def _sky(self) -> np.ndarray:
        rng = self._rng
        blue = rng.uniform(190, 270) - rng.random() ** 2 * np.array([0, 65, 120])
        return shaded(blue, 1 + rng.uniform(0, 0.08) * self._noise(3, 2, 0.4))

    def _trees(self, tall: float) -> None:
        """Gaps in foliage are small and bright, and so are their mirror images."""
        rng = self._rng
        size, upright = rng.uniform(0.6, 2.2), 4 if rng.random() < 0.25 else 1
        outline = self._noise(2, 2)[:1] * 0.8 + self._noise(size, 1, upright)
        cover = (outline + (self._y - self._height + tall) / tall * rng.uniform(2, 6)) * 4
        leaves = rng.dirichlet(np.full(len(FOLIAGE), 0.4)) @ FOLIAGE * rng.uniform(0.5, 1.4)
        light = cv2.exp(rng.uniform(0.2, 0.6) * self._noise(size, 0, upright))
        self._lay(shaded(leaves, light), cover)

    def _building(self, tall: float) -> None:
        rng, glass = self._rng, self._colour(0.05).tolist()
        width, floor = rng.uniform(40, 260), rng.uniform(7, 45)
        left, top = rng.uniform(-width / 2, self._width - width / 2), self._height - tall
        front = shaded(self._colour(), 1 + 0.05 * self._noise(1, 1))
        pane, pitch = floor * rng.uniform(0.2, 0.8, 2), floor * rng.uniform(0.9, 2)
        for x in np.arange(left + floor / 3, left + width - pane[0], pitch):
            for y in np.arange(top + floor / 3, self._height, floor):
                colour = glass if rng.random() < 0.85 else self._colour().tolist()
                cv2.rectangle(front, [*map(int, (x, y, *pane))], colour, cv2.FILLED)
        slant = rng.normal(0, 0.15) * (self._x - left)
        self._lay(front, (self._y > top + slant) & (abs(self._x - left - width / 2) < width / 2))

    def _photograph(self, tall: float) -> None:
        piece = self._texture(self._rng, self._width, self._height)
        edge = self._y - self._height + tall + self._rng.uniform(0, 25) * self._noise(2, 2)
        self._lay(piece, edge)

    def _wall(self, tall: float) -> None:
        rng = self._rng
        face = shaded(self._colour(0), cv2.exp(rng.uniform(0.05, 0.35) * self._noise(1, 0, 0.6)))
        if rng.random() < 0.5:
            face = self._texture(rng, self._width, self._height)
        self._lay(face, self._y - self._height + tall * self._nearness(self._x))

    def _nearness(self, x: np.ndarray) -> np.ndarray:
        """A bank that runs away to one side gets lower."""
        return 1 + self._rng.uniform(-1.4, 1.4) * (x / self._width - 0.5)

    def _railing(self, tall: float) -> None:
        rng, colour = self._rng, self._colour().tolist()
        xs = np.arange(rng.uniform(-20, 0), self._width + 60, tall * rng.uniform(0.3, 2))
        near = self._nearness(xs)
        feet = np.column_stack([xs, self._height - rng.uniform(0, 30) * near])
        heads = feet - np.outer(near, [0, tall])
        rails = [feet + share * (heads - feet) for share in rng.uniform(0.3, 1, rng.integers(3))]
        lines = [each.astype(np.int32) for each in (*np.stack([feet, heads], 1), *rails)]
        cv2.polylines(self.picture, lines, False, colour, int(rng.integers(1, 6)), cv2.LINE_AA)

    def _stones(self, tall: float) -> None:
        rng, colour = self._rng, self._colour(0)
        for x in rng.uniform(0, self._width, rng.integers(5, 70)):
            radius = tall * rng.uniform(0.08, 0.4)
            place = [x, self._height - rng.exponential(tall / 4)]
            corners = place + rng.normal(0, radius / 1.6, (9, 2)) * [1.3, 0.8]
            for facet in corners, corners[:5], corners[5:]:
                shade = (colour * rng.uniform(0.55, 1.25)).tolist()
                cv2.fillConvexPoly(
                    self.picture, cv2.convexHull(facet.astype(np.int32)), shade, cv2.LINE_AA
                )

    def _clutter(self, tall: float) -> None:
        """Lamps, people and parked things: heaps of plain shapes in any colour."""
        rng = self._rng
        for x in rng.uniform(0, self._width, rng.integers(3, 16)):
            size = 4 * 18 ** (rng.random() ** 1.6)
            middle = np.array([x, self._height - size - rng.exponential(tall)])
            for _ in range(rng.integers(1, 6)):
                centre = (middle + rng.normal(0, size / 3, 2)).tolist()
                shape = centre, (size * rng.uniform(0.2, 1.3, 2)).tolist(), rng.normal(0, 8)
                colour = self._colour(0.5).tolist()
                if rng.random() < 0.3:
                    cv2.ellipse(self.picture, shape, colour, cv2.FILLED, cv2.LINE_AA)
                else:
                    corners = cv2.boxPoints(shape).astype(np.int32)
                    cv2.fillConvexPoly(self.picture, corners, colour, cv2.LINE_AA)

    def _things(self, tall: float) -> None:
        """As much detail as in litter, within outlines of the same sizes."""
        rng, cover = self._rng, np.zeros(self._x.shape, np.uint8)
        for x in rng.uniform(0, self._width, rng.integers(3, 12)):
            size = 4 * 8 ** rng.random() * rng.uniform(0.5, 1.5, 2)
            corners = rng.uniform(-size, size, (10, 2)) + np.array(
                [x, self._height - size[1] - rng.exponential(tall)]
            )
            cv2.fillConvexPoly(cover, cv2.convexHull(corners.astype(np.int32)), [1])
        self._lay(self._texture(rng, self._width, self._height), cover)

    def _sign(self, tall: float) -> None:
        """Bright, lettered and as large as a bottle close by."""
        rng, size = self._rng, np.array([tall * self._rng.uniform(1, 5), tall * 1.5])
        corner = [rng.uniform(-20, self._width - 40), self._height - size[1] - rng.uniform(5, 90)]
        self._lettered(np.array(corner), size)

    def _boat(self, tall: float) -> None:
        rng, length = self._rng, max(70, tall * self._rng.uniform(3, 6))
        left, side = rng.uniform(-30, self._width - 50), length * rng.uniform(0.08, 0.2)
        cabin = length * rng.uniform([0.25, 0.1], [0.6, 0.3])
        self._lettered(np.array([left + length / 5, self._height - side - cabin[1]]), cabin)
        hull = np.array([[0, 1], [1, 1.3], [0.87, 0], [0.03, 0]]) * [length, -side] + [
            left,
            self._height,
        ]
        for part in hull, np.maximum(hull, [-np.inf, self._height - side / 3]):
            cv2.fillConvexPoly(
                self.picture, part.astype(np.int32), self._colour(0.4).tolist(), cv2.LINE_AA
            )

    def _lettered(self, corner: np.ndarray, size: np.ndarray) -> None:
        rng = self._rng
        face = shaded(self._colour(0.7), 1 + 0.08 * self._noise(2, 2))
        for y in corner[1] + size[1] * rng.uniform(0.2, 1, rng.integers(1, 4)):
            text = "".join(map(chr, rng.integers(48, 123, rng.integers(3, 14))))
            place = int(corner[0] + rng.uniform(0, size[0] / 3)), int(y)
            scale, ink = size[1] * rng.uniform(0.006, 0.02), self._colour(0.5).tolist()
            cv2.putText(face, text, place, int(rng.integers(4)), scale, ink, 2, cv2.LINE_AA)
        across, down = self._x - corner[0], self._y - corner[1]
        self._lay(face, (across > 0) & (across < size[0]) & (down > 0) & (down < size[1]))


def shaded(colour: np.ndarray, light: np.ndarray) -> np.ndarray:
    """A uint8 picture of one colour under uneven light."""
    return cv2.merge([cv2.convertScaleAbs(light, alpha=each) for each in colour])
