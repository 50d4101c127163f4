"""Close-ups of the worst mistakes, chosen as the images go by."""

import base64
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import NamedTuple

import cv2
import numpy as np

from water_perception.detection.boxes import Detections, areas
from water_perception.drawing.boxes import draw_labelled

KEPT = 12
WIDTH, HEIGHT = 256, 192
HIT, MISS, FALSE_ALARM = (90, 255, 90), (0, 215, 255), (90, 90, 255)
Outcome = Sequence[Detections]
"""Hits, misses and false alarms."""


class Picture(NamedTuple):
    weight: float
    caption: str
    jpeg: bytes

    @property
    def address(self) -> str:
        return f"data:image/jpeg;base64,{base64.b64encode(self.jpeg).decode()}"


class Gallery:
    """The heaviest few pictures, with at most one of each scene."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, Picture] = {}

    def offer(
        self, scene: Hashable, weight: float, caption: str, draw: Callable[[], np.ndarray]
    ) -> None:
        rival = scene
        if scene not in self._kept and len(self._kept) == KEPT:
            rival = min(self._kept, key=lambda each: self._kept[each].weight)
        if rival not in self._kept or weight > self._kept[rival].weight:
            self._kept.pop(rival, None)
            self._kept[scene] = Picture(
                weight,
                caption,
                cv2.imencode(".jpg", draw(), [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes(),
            )

    @property
    def pictures(self) -> list[Picture]:
        return sorted(self._kept.values(), reverse=True)


class Galleries:
    """The largest misses, and the surest false alarms and hits."""

    def __init__(self, *, enabled: bool = True) -> None:
        self._enabled = enabled
        self.hits, self.misses, self.false_alarms, self.found = (
            Gallery(),
            Gallery(),
            Gallery(),
            Gallery(),
        )

    def add(
        self,
        outcome: Outcome,
        classes: Sequence[str],
        image: Callable[[], np.ndarray | None],
        place: str,
        scene: Hashable,
    ) -> None:
        """The image is asked for only if it is needed. Without one, the boxes lie on grey."""
        for gallery, boxes in zip(
            (self.hits, self.misses, self.false_alarms), outcome, strict=True
        ):
            if self._enabled and len(boxes):
                weights = (
                    np.sqrt(areas(boxes.xyxy).clip(0)) if gallery is self.misses else boxes.score
                )
                best = weights.argmax()
                note = (
                    f"{weights[best]:.0f} px"
                    if gallery is self.misses
                    else f"score {weights[best]:.2f}"
                )
                caption = f"{classes[boxes.class_id[best]]}, {note}; {place}"
                gallery.offer(
                    scene,
                    float(weights[best]),
                    caption,
                    partial(close_up, image, boxes.xyxy[best], outcome),
                )

    def add_found(
        self,
        found: Detections,
        classes: Sequence[str],
        image: Callable[[], np.ndarray | None],
        place: str,
        scene: Hashable,
    ) -> None:
        """Without truth there are only detections to show."""
        if self._enabled and len(found):
            caption = f"{classes[found.class_id[0]]}, score {found.score[0]:.2f}; {place}"
            self.found.offer(
                scene,
                float(found.score[0]),
                caption,
                partial(close_up, image, found.xyxy[0], [found]),
            )


def draw_outcome(bgr: np.ndarray, outcome: Outcome) -> np.ndarray:
    for boxes, colour in zip(outcome, (HIT, MISS, FALSE_ALARM), strict=False):
        bgr = draw_labelled(bgr, boxes, [""] * len(boxes), colour)
    return bgr


def close_up(
    image: Callable[[], np.ndarray | None], box: np.ndarray, outcome: Outcome
) -> np.ndarray:
    size = np.array([WIDTH, HEIGHT])
    scale = min(2.0, *(size / 2.5 / np.maximum(box[2:] - box[:2], 1)))
    shift = size / 2 - scale * (box[:2] + box[2:]) / 2
    view: np.ndarray = np.full((HEIGHT, WIDTH, 3), 60, np.uint8)
    if (bgr := image()) is not None:
        room = size - scale * np.array(bgr.shape[1::-1])
        shift = shift.clip(np.minimum(room, 0), np.maximum(room, 0))
        view = cv2.warpAffine(
            bgr, np.column_stack([scale * np.eye(2), shift + (scale - 1) / 2]), (WIDTH, HEIGHT)
        )
    moved = [
        Detections(each.xyxy * scale + np.tile(shift, 2), each.score, each.class_id)
        for each in outcome
    ]
    return draw_outcome(view, moved)
