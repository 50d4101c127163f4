"""Maps seen from above."""

from collections.abc import Sequence

import cv2
import numpy as np

DRIFT_TIME = 10.0
"""A drift line shows where a track will be in this many seconds."""
WATER, GRID, WHITE, GREY = (70, 48, 28), (86, 64, 44), (255, 255, 255), (170, 160, 150)
YELLOW, GREEN, BLUE = (0, 215, 255), (120, 230, 120), (255, 200, 110)
SUBPIXEL = 4


def ellipses(centres: np.ndarray, covariances: np.ndarray, corners: int) -> np.ndarray:
    """For each centre, points on the ellipse that holds 95% of its distribution."""
    angles = np.linspace(0, 2 * np.pi, corners, endpoint=False)
    circle = 2.448 * np.stack([np.cos(angles), np.sin(angles)])
    return centres[:, None] + (np.linalg.cholesky(covariances) @ circle).transpose(0, 2, 1)


class MapPicture:
    """A square of water, with x to the right, y up, and a line every five metres."""

    def __init__(self, centre: np.ndarray, metres: float, pixels: int) -> None:
        self.bgr = cv2.rectangle(
            np.empty((pixels, pixels, 3), np.uint8), (0, 0), (pixels, pixels), WATER, cv2.FILLED
        )
        self._centre, self._scale = centre, pixels / metres
        for step in np.arange(-(metres // 5), metres // 5 + 1) * 5:
            for line in [[step, -metres], [step, metres]], [[-metres, step], [metres, step]]:
                self.line(centre // 5 * 5 + line, GRID)

    def line(
        self, points: np.ndarray, colour: Sequence[int], *, closed: bool = False, width: int = 1
    ) -> None:
        cv2.polylines(
            self.bgr, [self._pixels(points, SUBPIXEL)], closed, colour, width, cv2.LINE_AA, SUBPIXEL
        )

    def dots(
        self, points: np.ndarray, colour: Sequence[int], radius: int, *, filled: bool = True
    ) -> None:
        for centre in self._pixels(points, SUBPIXEL).tolist():
            cv2.circle(
                self.bgr,
                centre,
                radius << SUBPIXEL,
                colour,
                -1 if filled else 1,
                cv2.LINE_AA,
                SUBPIXEL,
            )

    def label(self, point: np.ndarray, text: str) -> None:
        self._text(self._pixels(point)[0] + [7, -5], text, WHITE)

    def legend(self, entries: Sequence[tuple[str, Sequence[int]]]) -> None:
        for row, (text, colour) in enumerate(entries):
            self._text(np.array([8, 18 + 17 * row]), text, colour)

    def _text(self, corner: np.ndarray, text: str, colour: Sequence[int]) -> None:
        cv2.putText(
            self.bgr, text, corner.tolist(), cv2.FONT_HERSHEY_SIMPLEX, 0.42, colour, 1, cv2.LINE_AA
        )

    def _pixels(self, points: np.ndarray, shift: int = 0) -> np.ndarray:
        pixels = (np.reshape(points, (-1, 2)) - self._centre) * self._scale * [1, -1] + len(
            self.bgr
        ) / 2
        return (pixels * 2**shift).round().astype(np.int32)
