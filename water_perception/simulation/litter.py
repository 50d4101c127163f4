"""The shapes and colours of simulated litter."""

import numpy as np

RINGS, AROUND = 7, 10
"""Each object is a row of rings along its length, cut off at the water."""

PROFILES = {
    # Length and radius, then each ring's place along it and its share of the radius.
    "bottle": (0.30, 0.05, [0, 0.25, 0.6, 0.72, 0.88, 0.9, 1], [0.9, 1, 1, 1, 0.4, 0.36, 0.36]),
    "can": (0.15, 0.04, [0, 0.06, 0.3, 0.7, 0.85, 0.94, 1], [0.85, 1, 1, 1, 1, 1, 0.85]),
    "bag": (0.34, 0.12, [0, 0.12, 0.3, 0.5, 0.7, 0.88, 1], [0.3, 0.7, 1, 0.85, 1, 0.6, 0.25]),
    "foam": (0.24, 0.08, [0, 0.02, 0.3, 0.5, 0.7, 0.98, 1], [0.9, 1, 1, 1, 1, 1, 0.9]),
}
CHANCES = [0.5, 0.15, 0.2, 0.15]


class Shapes:
    """``points`` is (objects, RINGS, AROUND, 3), and ``colours`` has BGR for each band between rings."""

    def __init__(self, count: int, rng: np.random.Generator) -> None:
        self.points = np.empty((count, RINGS, AROUND, 3))
        self.colours = np.empty((count, RINGS - 1, 3))
        for index, kind in enumerate(rng.choice(list(PROFILES), count, p=CHANCES)):
            self.points[index], self.colours[index] = _skin(kind, rng), _paint(kind, rng)


def _skin(kind: str, rng: np.random.Generator) -> np.ndarray:
    length, radius, places, shares = PROFILES[kind]
    scale, around = rng.uniform(0.8, 1.3), np.linspace(-0.5, np.pi + 0.5, AROUND)
    crumpled = rng.uniform(0.7, 1.2, (RINGS, AROUND)) if kind == "bag" else np.ones((RINGS, AROUND))
    radii = scale * radius * np.array(shares)[:, None] * crumpled
    along = np.broadcast_to(scale * length * (np.array(places)[:, None] - 0.5), radii.shape)
    height = (radii * np.sin(around) + 0.45 * scale * radius).clip(0) * (
        0.5 if radius > 0.06 else 1
    )
    flat = (along + 1j * radii * np.cos(around)) * np.exp(1j * rng.uniform(0, 2 * np.pi))
    return np.dstack([flat.real, flat.imag, height])


def _paint(kind: str, rng: np.random.Generator) -> np.ndarray:
    pale = rng.uniform(185, 245) + rng.uniform(-12, 10, 3)
    bright, other = (
        rng.permutation([rng.uniform(20, 80), rng.uniform(40, 200), rng.uniform(170, 250)])
        for _ in range(2)
    )
    body = pale if rng.random() < 0.7 else (pale + other) / 2
    bands = {
        "bottle": [body, bright, body, body, body, other],
        "can": [pale, bright, (bright + pale) / 2, bright, bright, pale],
        "bag": [body * rng.uniform(0.85, 1) for _ in range(RINGS - 1)],
        "foam": [pale] * (RINGS - 1),
    }
    return np.array(bands[kind])
