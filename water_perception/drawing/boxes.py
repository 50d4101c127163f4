"""Boxes on images."""

from collections.abc import Sequence

import cv2
import numpy as np

from water_perception.detection.boxes import Detections

COLOURS = [
    (0, 215, 255),
    (255, 120, 255),
    (90, 255, 90),
    (255, 230, 80),
    (80, 140, 255),
    (255, 255, 255),
]
"""BGR; bright enough for dark text, and unlike water."""


def draw_boxes(bgr: np.ndarray, found: Detections, classes: Sequence[str]) -> np.ndarray:
    """A copy of the image with each box and its score, and its class if the model has several."""
    names = [f"{name} " if len(classes) > 1 else "" for name in classes]
    labels = [
        f"{names[i]}{score:.2f}" for i, score in zip(found.class_id, found.score, strict=True)
    ]
    return draw_labelled(bgr, found, labels)


def draw_labelled(
    bgr: np.ndarray,
    found: Detections,
    labels: Sequence[str],
    ink: tuple[int, int, int] | None = None,
) -> np.ndarray:
    """A copy of the image with each box under its label. The first box is drawn on top."""
    image = bgr.copy()
    unit = max(1.0, max(image.shape) / 1000)
    line, font, size = round(unit), cv2.FONT_HERSHEY_SIMPLEX, 0.38 * unit
    rows = zip(
        found.xyxy.clip(-1e6, 1e6).round().astype(int).tolist(), found.class_id, labels, strict=True
    )
    for (left, top, right, bottom), class_id, label in reversed(list(rows)):
        colour = ink or COLOURS[class_id % len(COLOURS)]
        cv2.rectangle(image, (left, top), (right, bottom), colour, line)
        if not label:
            continue
        (width, height), _ = cv2.getTextSize(label, font, size, 1)
        height += 2 * line
        x = max(0, min(left, image.shape[1] - width))
        y = top if top >= height else min(bottom + height, image.shape[0])
        cv2.rectangle(image, (x, y - height), (x + width, y), colour, cv2.FILLED)
        cv2.putText(image, label, (x, y - line), font, size, (0, 0, 0), 1, cv2.LINE_AA)
    return image
