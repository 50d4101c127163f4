"""Drawn bottles, cans and cartons as they float, seen from as low down as a boat sees them.

Cut-outs are of a few dozen objects, seen from above, and keep the colour of the water behind them.
These are all different, and the clear ones let the water that they lie on show through.
"""

from typing import NamedTuple

import cv2
import numpy as np

SIDE = 96
"""Pixels across the square that holds an object and its mirror image."""
ALONG, AROUND = 144, 128
"""Points on the skin: so many that they leave no pixel out."""
TINTS = np.array([[1, 1, 1], [1, 0.97, 0.9], [1, 0.85, 0.6], [0.35, 0.85, 0.3], [0.2, 0.55, 0.85]])
TINT_CHANCES = [0.4, 0.25, 0.12, 0.13, 0.1]
"""BGR of clear, bluish, blue, green and amber plastic, and how common each is."""
_PATH, TURN = np.meshgrid(np.linspace(-0.2, 1.2, ALONG), np.linspace(0, 2 * np.pi, AROUND))
PLACE = _PATH.clip(0, 1)
ENDS = 1 - abs(_PATH - PLACE) / 0.2
"""The share of the radius, which closes the skin with a disc at each end."""


class Skin(NamedTuple):
    """An object of length 1 that lies along x. Each part has a value for each of its points."""

    radius: np.ndarray
    colour: np.ndarray
    opacity: np.ndarray


def draw(rng: np.random.Generator) -> np.ndarray:
    """An object and its mirror image, each a square of BGR times alpha, and alpha, up to 255."""
    kinds = _bottle, _can, _carton, _wad
    skin = kinds[rng.choice(len(kinds), p=[0.75, 0.1, 0.07, 0.08])](rng)
    around = TURN + rng.uniform(0, 2 * np.pi)
    radius = skin.radius * ENDS
    points = np.dstack([PLACE - 0.5, radius * np.cos(around), radius * np.sin(around)])
    pitch = rng.normal(0, 0.06) if rng.random() < 0.85 else rng.uniform(-0.9, 0)
    points = points @ _turn(1, pitch) @ _turn(2, rng.normal(0, 0.8) + np.pi * rng.integers(2))
    points[..., 2] -= np.quantile(points[..., 2], rng.uniform(0.03, 0.45))
    normals = np.cross(*np.gradient(points, axis=(0, 1)))
    normals /= np.linalg.norm(normals, axis=2, keepdims=True) + 1e-12
    dry = points[..., 2] > 0
    points, normals, colour, opacity = (each[dry] for each in (points, normals, *skin[1:]))
    points *= 0.48 * SIDE / np.linalg.norm(points, axis=1).max()
    light, elevation, views = _Light(rng), np.radians(4 * 12 ** rng.random()), []
    for up in 1, -1:  # The mirror image is the object as seen from under the water.
        eye = np.array([0, -np.cos(elevation), up * np.sin(elevation)])
        down = np.array([0, -np.sin(elevation), -up * np.cos(elevation)])
        pixels = (np.column_stack([points[:, 0], points @ down]) + SIDE / 2).astype(int)
        views.append(
            _painted(
                pixels, points @ eye, normals @ eye > 0, light.on(normals, eye, colour, opacity)
            )
        )
    return np.stack(views).clip(0, 255).astype(np.uint8)


class _Light:
    """The sky, a sun that may be hidden, and the dark bank and water."""

    def __init__(self, rng: np.random.Generator) -> None:
        self._sun = (
            np.array([1, 0, 0]) @ _turn(1, -rng.uniform(0.3, 1.4)) @ _turn(2, rng.uniform(0, 7))
        )
        self._sunshine = max(0, rng.uniform(-0.5, 0.9))
        self._sky = rng.uniform(150, 270) * (1 - rng.uniform(0, 0.12) * np.array([0, 0.5, 1]))
        self._skyline = rng.uniform(0.05, 0.6)

    def on(
        self, normals: np.ndarray, eye: np.ndarray, colour: np.ndarray, opacity: np.ndarray
    ) -> np.ndarray:
        """Each point's BGR times alpha, and alpha. A clear wall shows most where it turns away."""
        normals = normals * np.sign(normals @ eye)[:, None]
        facing = normals @ eye
        bounced = 2 * facing[:, None] * normals - eye
        gloss = (0.07 + 0.8 * (1 - facing) ** 3)[:, None]
        cover = (1 - (1 - opacity) ** (1 / facing.clip(0.25)))[:, None]
        # Light comes through a clear wall from every side.
        shade = 1 + opacity * (
            0.32 * normals[:, 2] - 0.3 + self._sunshine * (normals @ self._sun).clip(0)
        )
        matt = colour * shade[:, None] * self._sky * cover
        mirrored = np.where(bounced[:, 2:] > self._skyline, 1.7, 0.3) * self._sky
        glint = 900 * self._sunshine * (bounced @ self._sun).clip(0)[:, None] ** 40
        alpha = cover + gloss * (1 - cover)
        return np.hstack([matt * (1 - gloss) + gloss * mirrored + glint, 255 * alpha])


def _painted(
    pixels: np.ndarray, nearness: np.ndarray, front: np.ndarray, shown: np.ndarray
) -> np.ndarray:
    """The walls that face the eye, over those that face away."""
    order = nearness.argsort()
    walls = np.zeros((2, SIDE, SIDE, 4), np.float32)
    x, y = pixels[order].T
    walls[front[order].astype(int), y, x] = shown[order]
    return cv2.GaussianBlur(walls[1] + walls[0] * (1 - walls[1, ..., 3:] / 255), (3, 3), 0.5)


def _bottle(rng: np.random.Generator) -> Skin:
    radius, shoulder, neck = rng.uniform(0.115, 0.18), rng.uniform(0.6, 0.78), rng.uniform(0.3, 0.5)
    outline = np.interp(
        PLACE,
        [0, 0.06, shoulder, (shoulder + 0.9) / 2, 0.9, 0.92],
        [0.7, 1, 1, 0.82, neck, 1.1 * neck],
    )
    ribs = rng.uniform(0, 0.035) * np.sin(PLACE * rng.uniform(50, 130)) * (shoulder > PLACE)
    dents = rng.uniform(0, 0.35) ** 2 * _blotches(rng, 7) * (PLACE < 0.85)
    colour = np.tile(TINTS[rng.choice(len(TINTS), p=TINT_CHANCES)], (*PLACE.shape, 1))
    opacity = rng.uniform(0.06, 0.45) * np.exp(0.4 * _blotches(rng, 9))
    if rng.random() < 0.15:  # A bottle for milk, or one that is wrapped all over.
        colour, opacity = _paint(rng) + 0 * colour, 1 + 0 * opacity
    start = rng.uniform(0.05, 0.45)
    label = (
        (start < PLACE)
        & (min(shoulder, start + rng.uniform(0.15, 0.7)) > PLACE)
        & (rng.random() < 0.85)
    )
    cap = (PLACE > 0.92) & (rng.random() < 0.9)
    colour[label], colour[cap] = _print(rng)[label], _paint(rng)
    return Skin(
        radius * (outline + ribs + dents), colour, np.where(label | cap, 1, opacity.clip(0, 1))
    )


def _can(rng: np.random.Generator) -> Skin:
    outline = np.interp(PLACE, [0, 0.08, 0.92, 1], [0.85, 1, 1, 0.85])
    cup = 1 - PLACE * max(0, rng.uniform(-0.6, 0.4))
    colour = np.where(abs(PLACE - 0.5)[..., None] < 0.45, _print(rng), 0.75)
    return Skin(rng.uniform(0.2, 0.32) * outline * cup, colour, np.ones(PLACE.shape))


def _carton(rng: np.random.Generator) -> Skin:
    half = rng.uniform([0.18, 0.1], [0.35, 0.22])
    radius = 1 / np.maximum(abs(np.cos(TURN)) / half[0], abs(np.sin(TURN)) / half[1])
    return Skin(radius, _print(rng), np.ones(PLACE.shape))


def _wad(rng: np.random.Generator) -> Skin:
    """A bag or a wrapper."""
    creases = np.exp(0.25 * _blotches(rng, 5) - 0.15 * abs(_blotches(rng, 14)))
    radius = rng.uniform(0.15, 0.3) * np.sqrt(0.2 + 4 * PLACE * (1 - PLACE)) * creases
    colour = np.maximum(_print(rng), rng.uniform(-0.5, 1.5)).clip(0, 1)
    return Skin(radius.clip(0, 0.4), colour, np.full(PLACE.shape, rng.uniform(0.6, 1)))


def _paint(rng: np.random.Generator) -> np.ndarray:
    """White as often as a bright colour, and now and then black."""
    if rng.random() < 0.45:
        return np.full(3, rng.uniform(0.8, 1) if rng.random() < 0.85 else 0.12)
    return rng.permutation(rng.uniform([0.03, 0.1, 0.6], [0.3, 0.85, 1]))


def _print(rng: np.random.Generator) -> np.ndarray:
    """A ground, with a band, a picture and lettering on it."""
    colour = np.tile(_paint(rng), (*PLACE.shape, 1))
    colour[abs(PLACE - rng.random()) < rng.uniform(0, 0.15)] = _paint(rng)
    colour[_blotches(rng, 6) > rng.uniform(0.5, 2)] = _paint(rng)
    colour[(_blotches(rng, 5) > 0.2) & (_blotches(rng, 30) > 0.4)] = _paint(rng)
    return colour


def _blotches(rng: np.random.Generator, count: int) -> np.ndarray:
    return cv2.resize(
        rng.normal(size=(count, count)), (ALONG, AROUND), interpolation=cv2.INTER_CUBIC
    )


def _turn(axis: int, angle: float) -> np.ndarray:
    """For points in rows."""
    return cv2.Rodrigues(np.eye(3)[axis] * angle)[0].T
