"""The sky, the bank and the look of the water, painted once from a seed."""

import cv2
import numpy as np

COLUMNS, ROWS = 4096, 512
TOP = np.pi / 4
"""The elevation of the panorama's first row. Its last is the horizon, and its pixels are square."""
TILE = 256


class Scenery:
    """``panorama`` goes all round. ``ripples`` is a tile of the water's slope in x and y."""

    def __init__(self, seed: int) -> None:
        rng = np.random.default_rng([seed, 3])
        self.panorama = _sky(rng)
        _paint_bank(self.panorama, rng)
        self.ripples = np.dstack([noise(rng, (TILE, TILE), 14) for _ in range(2)])
        self.roughness = rng.uniform(0.012, 0.05)
        waters = np.array([[62, 84, 70], [70, 98, 112], [92, 78, 48], [84, 96, 94], [50, 76, 48]])
        self.water = rng.dirichlet(np.full(len(waters), 0.5)) @ waters * rng.uniform(0.7, 1.25)


def noise(rng: np.random.Generator, shape: tuple[int, int], grain: float) -> np.ndarray:
    """Noise of unit spread that tiles, with features about ``grain`` pixels across and finer."""
    frequency = np.hypot(np.fft.fftfreq(shape[0])[:, None], np.fft.rfftfreq(shape[1]))
    field = np.fft.irfft2(
        np.fft.rfft2(rng.normal(size=shape)) / (1 + (frequency * 2 * grain) ** 3), shape
    )
    return ((field - field.mean()) / field.std()).astype(np.float32)


def _sky(rng: np.random.Generator) -> np.ndarray:
    grey = rng.random()
    zenith = np.array([225, 160, 105]) * (1 - grey) + np.array([205, 200, 198]) * grey
    sky = np.linspace(zenith, np.array([238, 228, 220]), ROWS, dtype=np.float32)[:, None]
    clouds = cv2.resize(noise(rng, (ROWS // 4, COLUMNS // 16), 10), (COLUMNS, ROWS))
    cover = (0.6 * (clouds - rng.uniform(-0.3, 1.5))).clip(0, 1)[..., None]
    picture = (sky * (1 - cover) + 245 * cover).astype(np.uint8)
    sun = int(rng.integers(COLUMNS)), int(rng.integers(40, ROWS - 150))
    return cv2.circle(picture, sun, int(rng.integers(8, 30)), (255, 255, 255), -1, cv2.LINE_AA)


def _paint_bank(picture: np.ndarray, rng: np.random.Generator) -> None:
    """Houses, trees, a quay, and small bright things on it that are not litter afloat."""
    scale = rng.uniform(0.6, 1.8)

    def block(left: float, low: float, width: float, height: float, colour: np.ndarray) -> None:
        corners = (int(left), int(ROWS - low - height)), (int(left + width), int(ROWS - low))
        cv2.rectangle(picture, *corners, colour.tolist(), cv2.FILLED)

    for left in rng.uniform(0, COLUMNS, int(rng.uniform(8, 45) / scale)):
        width, height, floor = scale * rng.uniform([50, 35, 10], [170, 120, 18])
        block(
            left,
            0,
            width,
            height,
            rng.uniform(90, 225) + rng.uniform(-1, 1) * np.array([-30, -8, 22]),
        )
        glass = np.full(3, rng.choice([45, 70, 235])) + rng.uniform(-15, 15, 3)
        for x in np.arange(left + floor / 2, left + width - floor, floor):
            for y in np.arange(floor, height - floor, floor * 1.2):
                block(x, y, floor * 0.5, floor * 0.6, glass)
    for x in rng.uniform(0, COLUMNS, int(rng.uniform(30, 130) / scale)):
        radius, green = scale * rng.uniform(12, 38), rng.uniform([25, 65, 35], [60, 125, 95])
        block(x - 1, 0, 2 * scale, radius * 1.5, np.array([40, 50, 62]))
        for across, up in rng.normal(0, 0.4, (110, 2)):
            centre = int(x + radius * across), int(ROWS - radius * (1.4 + up))
            shade = green * (1 + 0.4 * up + rng.normal(0, 0.18))
            cv2.circle(
                picture,
                centre,
                int(1 + radius * rng.uniform(0.04, 0.2)),
                shade.tolist(),
                -1,
                cv2.LINE_AA,
            )
    stone, quay = rng.uniform(70, 160) + rng.uniform(-15, 15, 3), scale * rng.uniform(5, 14)
    for left in range(0, COLUMNS, 16):
        block(left, 0, 16, quay, stone * rng.uniform(0.85, 1.1))
    for left in rng.uniform(0, COLUMNS, 90):
        low, (width, height) = rng.uniform(2, 2.5 * quay), scale * rng.uniform(2, 12, 2)
        block(
            left,
            low,
            width,
            height,
            rng.uniform(30, 255, 3) / 2 + rng.uniform(0, 127),
        )
    block(0, 0, COLUMNS, 1.5 * scale, stone * 0.4)
