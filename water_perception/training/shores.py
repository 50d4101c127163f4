"""Made-up views from a boat, without litter: a bank, its mirror image, and what else lies on water."""

import math
import mmap

import cv2
import numpy as np

from water_perception.training.banks import Bank, Grain, shaded
from water_perception.training.photometry import recolour
from water_perception.training.store import Store

SCENES = 1500
WIDTH, LAND, WATER = 448, 200, 260
"""A scene's pixels: its width, and its rows above and below the waterline."""
WATERS = np.array([[62, 84, 70], [80, 108, 120], [92, 78, 48], [104, 116, 114], [50, 86, 52]])
LEAVES = np.array([[70, 150, 170], [50, 85, 120], [60, 130, 85], [35, 45, 50], [170, 185, 190]])
"""BGR of yellow, brown, green and rotten leaves, and of foam."""


class Shores:
    """Each scene follows from its number and the training images, and is painted on first use."""

    def __init__(self, store: Store) -> None:
        self._store, self._grain = store, Grain()
        # 0.9 GB in the end, which the processes that make a GPU's batches share.
        self._scenes = _shared(SCENES, LAND + WATER, WIDTH, 3)
        self._painted = _shared(SCENES)

    def view(self, rng: np.random.Generator, size: np.ndarray) -> tuple[np.ndarray, float]:
        """A window on some scene, and the row below which all of it is water."""
        scale, roll = 0.8 * 2.5 ** rng.random(), rng.normal(0, 3)
        half = np.minimum(size / scale, [WIDTH, LAND + WATER]) / 2
        row = np.clip(LAND + rng.normal(40, 60), half[1], LAND + WATER - half[1])
        centre = np.array([half[0] + rng.random() * (WIDTH - 2 * half[0]), row])
        matrix = cv2.getRotationMatrix2D(centre.tolist(), roll, scale)
        matrix[:, 2] += size / 2 - centre
        scene = self._scene(int(rng.integers(SCENES)))
        view = cv2.warpAffine(scene, matrix, size.tolist(), borderMode=cv2.BORDER_REFLECT)
        tilt = abs(np.radians(roll)) * size[0] / 2
        return view, size[1] / 2 + (LAND - row) * scale + tilt + 3

    def _scene(self, number: int) -> np.ndarray:
        if not self._painted[number]:
            self._scenes[number] = self._paint(number)
            self._painted[number] = True
        return self._scenes[number]

    def _paint(self, number: int) -> np.ndarray:
        rng = np.random.default_rng([7, number])
        bank = Bank(rng, (WIDTH, WATER), self._grain, self._texture).picture
        bank = cv2.GaussianBlur(bank, (3, 3), rng.uniform(0.4, 0.9))
        water = self._mirror(bank, rng)
        if rng.random() < 0.6:
            _strew_leaves(water, rng)
        return np.vstack([bank[-LAND:], water])

    def _texture(self, rng: np.random.Generator, width: int, height: int) -> np.ndarray:
        """The busiest of a few strips that lie above all of their image's litter."""
        strips = [np.full((8, 8, 3), 128, np.uint8)]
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
        share = share.clip(0.05, 1)
        water = cv2.blendLinear(mirrored, shaded(body, 1 + 0.02 * slope), share, 1 - share)
        if rng.random() < 0.3:  # The sun's glitter lies in a lane.
            lane = abs(x - rng.uniform(0, WIDTH)) / rng.uniform(60, 400)
            sparks = self._grain.at(rng, x / 2, y, 0) + 0.5 * slope - lane - rng.uniform(2.2, 3.2)
            water = cv2.add(water, shaded(np.full(3, 700), sparks.clip(0)))
        return cv2.GaussianBlur(water, (3, 3), 0.5)


def _shared(*shape: int) -> np.ndarray:
    """Zeros that take memory only once written, and that forked processes have in common."""
    return np.frombuffer(mmap.mmap(-1, math.prod(shape)), np.uint8).reshape(shape)


def _strew_leaves(water: np.ndarray, rng: np.random.Generator) -> None:
    """Leaves, twigs and flecks of foam, which lie flat and have no mirror image."""
    kinds = LEAVES[rng.integers(len(LEAVES), size=2)]
    for x, y in rng.uniform(0, [WIDTH, WATER], (int(3 * 30 ** rng.random()), 2)):
        length = (1.5 + 9 * y / WATER) * rng.lognormal(0, 0.45)
        shape = (x, y), (length, length * rng.uniform(0.12, 0.45)), rng.normal(0, 15)
        colour = kinds[rng.integers(2)] * rng.uniform(0.7, 1.25)
        cv2.ellipse(water, shape, colour.tolist(), cv2.FILLED, cv2.LINE_AA)
