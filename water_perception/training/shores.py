"""Made-up views from a boat, without litter: a bank, its mirror image, and glitter."""

import cv2
import numpy as np

from water_perception.training.banks import Bank, Grain, shaded
from water_perception.training.gallery import Gallery
from water_perception.training.photometry import recolour
from water_perception.training.store import Store

MURKY = 0.4
"""How often the mirror image fades towards the camera, and leaves plain water."""
WIDTH, LAND, WATER = 448, 200, 260
"""A scene's pixels: its width, and its rows above and below the waterline."""
WATERS = np.array([[62, 84, 70], [80, 108, 120], [92, 78, 48], [104, 116, 114], [50, 86, 52]])


class Shores:
    def __init__(self, store: Store, count: int) -> None:
        self._store, self._grain = store, Grain()
        self._scenes = Gallery(count, (LAND + WATER, WIDTH, 3), self._paint)

    def view(self, rng: np.random.Generator, size: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """A window on some scene, and the rows at its left and right below which all is water."""
        scale = max(0.6 * 2.8 ** rng.random(), size.max() / 500)
        half = np.minimum(size / scale, [WIDTH, LAND + WATER]) / 2
        row = np.clip(LAND + rng.normal(40, 60), half[1], LAND + WATER - half[1])
        centre = np.array([half[0] + rng.random() * (WIDTH - 2 * half[0]), row])
        # A bank that runs away slopes, but its mirror image still hangs straight down.
        roll, slope = rng.normal(0, 0.04), rng.uniform(-0.3, 0.3) * rng.random()
        turn = scale * np.array([[1, -roll], [roll + slope, 1]])
        matrix = np.column_stack([turn, size / 2 - turn @ centre])
        scene = self._scenes.pick(rng)
        view = cv2.warpAffine(scene, matrix, size.tolist(), borderMode=cv2.BORDER_REFLECT)
        x, y = matrix @ [centre[0], LAND, 1]
        return view, y + (roll + slope) * (np.array([0, size[0]]) - x) + 2

    def _paint(self, rng: np.random.Generator) -> np.ndarray:
        bank = Bank(rng, (WIDTH, WATER), self._grain, self._texture).picture
        bank = cv2.GaussianBlur(bank, (3, 3), rng.uniform(0.4, 0.9))
        return np.vstack([bank[-LAND:], self._mirror(bank, rng)])

    def _texture(self, rng: np.random.Generator, width: int, height: int) -> np.ndarray:
        """The busiest of a few strips that lie above all of their image's litter."""
        strips: list[np.ndarray] = [np.full((8, 8, 3), 128, np.uint8)]
        for index in rng.integers(len(self._store.samples), size=8):
            image, boxes = self._store.image(index), self._store.samples[index].boxes
            rows = int(len(image) * min(boxes[:, 1].min(initial=1) - 0.02, rng.uniform(0.1, 0.5)))
            if rows >= 24:
                strips.append(image[:rows])
        strip = max(strips, key=lambda each: cv2.Laplacian(each[::4, ::4], cv2.CV_32F).std())
        turn = rng.normal(0, 6) + 90 * (rng.random() < 0.25)
        matrix = cv2.getRotationMatrix2D((0, 0), turn, rng.uniform(0.5, 1.2))
        matrix[:, 2] = rng.uniform(0, 500, 2)
        piece = cv2.warpAffine(strip, matrix, (width, height), borderMode=cv2.BORDER_REFLECT)
        return recolour(piece, rng)

    def _mirror(self, bank: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """Ripples grow towards the camera, and break the bank's image into patches."""
        y, x = np.indices((WATER, WIDTH), np.float32)
        near = (y + rng.uniform(15, 80)) / WATER
        across, along = rng.uniform(1.5, 7), rng.uniform(90, 400)
        on_water = (x - WIDTH / 2) / (across * near), along * cv2.log(near)
        smooth = int(rng.integers(1, 3))
        slope, sway = (self._grain.at(rng, *on_water, smooth) for _ in range(2))
        rough = 1.5 * 25 ** rng.random() * near
        source = x + 0.25 * rough * sway, WATER - 1 - abs(y + rough * slope)
        mirrored = cv2.remap(bank, *source, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REFLECT)
        mirrored = cv2.blur(mirrored, (1, int(rng.integers(1, 6))))
        body = rng.dirichlet(np.full(len(WATERS), 0.5)) @ WATERS * rng.uniform(0.5, 1.4)
        share = rng.uniform(0.5, 0.9) - rng.uniform(0.1, 0.5) * y / WATER + 0.003 * rough * sway
        if rng.random() < MURKY:
            share *= cv2.exp(-y / rng.uniform(25, 120))
        share = share.clip(0.03, 1)
        water = cv2.blendLinear(mirrored, shaded(body, 1 + 0.02 * slope), share, 1 - share)
        if rng.random() < 0.3:  # The sun's glitter lies in a lane.
            lane = abs(x - rng.uniform(0, WIDTH)) / rng.uniform(60, 400)
            sparks = self._grain.at(rng, x / 2, y, 0) + 0.5 * slope - lane - rng.uniform(2.2, 3.2)
            water = cv2.add(water, shaded(np.full(3, 700), sparks.clip(0)))
        return cv2.GaussianBlur(water, (3, 3), 0.5)
