"""Boxes as arrays, and the choice among overlapping ones."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

MAX_CANDIDATES = 3000
"""The most boxes that a runtime hands to suppression for one frame: the best-scoring ones."""


@dataclass(frozen=True, eq=False)
class Detections:
    """One image's boxes, a row each."""

    xyxy: np.ndarray
    """float32 (n, 4): left, top, right, bottom, in pixels from the image's top left corner."""
    score: np.ndarray
    """float32 (n,): from 0 to 1."""
    class_id: np.ndarray
    """int64 (n,): indices into the detector's ``classes``."""

    def __len__(self) -> int:
        return len(self.score)

    def __getitem__(self, rows: np.ndarray | slice) -> "Detections":
        return Detections(self.xyxy[rows], self.score[rows], self.class_id[rows])

    def reaching(self, confidence: float) -> "Detections":
        return self[self.score >= confidence]


NOTHING = Detections(np.zeros((0, 4)), np.zeros(0), np.zeros(0, np.int64))


def joined(parts: Sequence[Detections]) -> Detections:
    columns = zip(*((each.xyxy, each.score, each.class_id) for each in parts), strict=True)
    return Detections(*map(np.concatenate, columns))


def areas(xyxy: np.ndarray) -> np.ndarray:
    return (xyxy[..., 2] - xyxy[..., 0]) * (xyxy[..., 3] - xyxy[..., 1])


def overlaps(first: np.ndarray, second: np.ndarray, crowd: np.ndarray | bool = False) -> np.ndarray:
    """The IoU of each first box with each second. Against a crowd, the share that lies inside it."""
    a, b = np.asarray(first, float)[:, None], np.asarray(second, float)[None]
    sides = (np.minimum(a[..., 2:], b[..., 2:]) - np.maximum(a[..., :2], b[..., :2])).clip(0)
    shared = sides[..., 0] * sides[..., 1]
    return shared / np.maximum(areas(a) + np.where(crowd, 0, areas(b) - shared), 1e-12)


def from_cells(cells: np.ndarray, sides: np.ndarray, score: np.ndarray) -> Detections:
    """Boxes from the outputs of our own networks.

    A row of ``cells`` is column, row, stride and class. A row of ``sides`` is the distance from the
    cell's centre to each side, in cells. Pixel coordinates arise only here, in float32, because
    half precision and bfloat16 would round them by up to two pixels.
    """
    centre = cells[:, :2] + 0.5
    xyxy = np.hstack([centre - sides[:, :2], centre + sides[:, 2:]]) * cells[:, 2:3]
    return Detections(
        xyxy.astype(np.float32), score.astype(np.float32), cells[:, 3].astype(np.int64)
    )


def from_ultralytics(output: np.ndarray, *, final: bool, confidence: float) -> Detections:
    """The boxes that reach the confidence, from one image's output of an Ultralytics detector.

    A final output has rows of xyxy, score and class. The other kind has a column for each cell,
    with centre, size and a score for each class.
    """
    if final:
        rows = output[output[:, 4] >= confidence].astype(np.float32)
        return Detections(rows[:, :4], rows[:, 4], rows[:, 5].astype(np.int64))
    best = output[4:].max(0)
    passing = np.flatnonzero(best >= confidence)
    passing = passing[np.argsort(-best[passing], kind="stable")[:MAX_CANDIDATES]]
    rows = output[:, passing].T.astype(np.float32)
    xyxy = np.hstack([rows[:, :2] - rows[:, 2:4] / 2, rows[:, :2] + rows[:, 2:4] / 2])
    return Detections(xyxy, rows[:, 4:].max(1), rows[:, 4:].argmax(1))


def suppress(found: Detections, *, iou: float, limit: int) -> Detections:
    """The best boxes first, less any that overlaps a better one of its class by more than iou."""
    if not len(found):
        return found
    xywh = np.hstack([found.xyxy[:, :2], found.xyxy[:, 2:] - found.xyxy[:, :2]]).astype(np.float64)
    class_id = found.class_id.astype(np.int32)
    kept = cv2.dnn.NMSBoxesBatched(xywh, found.score, class_id, 0, iou)  # type: ignore[arg-type]
    return found[np.asarray(kept, dtype=np.intp)[:limit]]
