"""Grad-CAM: the places in an image on which a network's detections rest."""

import cv2
import numpy as np
import torch

from water_perception.classes import match_class
from water_perception.detection.detector import Detector
from water_perception.detection.letterbox import Letterbox
from water_perception.drawing.boxes import draw_boxes
from water_perception.errors import ModelError
from water_perception.models.loading import as_input, load_model

WIDEST = 1280
TITLE_HEIGHT = 30


class Explainer:
    """Explains the class scores of the cells that pass the threshold, or else of the best cell."""

    def __init__(
        self, detector: Detector, class_name: str | None, layer: int | None, *, pointwise: bool
    ) -> None:
        self._detector, self._pointwise = detector, pointwise
        self._network = load_model(detector.path)[0].eval().requires_grad_(False)
        *layers, head = self._network.model
        self._class = None if class_name is None else match_class(class_name, detector.classes)
        if class_name is not None and self._class is None:
            raise ModelError(
                f"{detector.path.name} has no class {class_name!r}: use {', '.join(detector.classes)}"
            )
        if layer is not None and layer > max(head.f):
            raise ModelError(
                f"{detector.path.name} has layers 0 to {max(head.f)} before its head: choose one"
            )
        self._maps: list[torch.Tensor] = []
        self._logits: list[torch.Tensor] = []
        if layer is None:
            head.register_forward_pre_hook(lambda _, inputs: ([*map(self._watch, inputs[0])],))
        else:
            layers[layer].register_forward_hook(lambda _, __, output: self._watch(output))
        for branch in head.cv3:
            branch.register_forward_hook(lambda _, __, output: self._logits.append(output))

    def _watch(self, features: torch.Tensor) -> torch.Tensor:
        self._maps.append(features.detach().requires_grad_())
        return self._maps[-1].clone()

    def heat(self, bgr: np.ndarray) -> np.ndarray:
        """A value from 0 to 1 for each pixel."""
        size, squeeze = self._detector.image_size, self._detector.card.squeezed
        letterbox = Letterbox.fit(
            (bgr.shape[1], bgr.shape[0]), (size, size), trim=True, squeeze=squeeze
        )
        self._maps.clear()
        self._logits.clear()
        self._network(as_input(letterbox.place(bgr)))
        logits = torch.cat([each[0].flatten(1) for each in self._logits], 1)
        logits = logits.amax(0) if self._class is None else logits[self._class]
        chances = logits.sigmoid()
        target = logits[chances >= min(self._detector.confidence, chances.max().item())].sum()
        heat = np.zeros(letterbox.canvas[::-1], np.float32)
        for features, gradient in zip(
            self._maps, torch.autograd.grad(target, self._maps), strict=True
        ):
            # Summed rather than averaged, so that levels of different sizes can be added.
            weights = gradient if self._pointwise else gradient.sum((2, 3), keepdim=True)
            level = (weights * features.detach()).sum(1)[0].relu()
            heat += cv2.resize(level.numpy(), letterbox.canvas)
        heat = cv2.resize(heat[letterbox.window], letterbox.source)
        return (heat - heat.min()) / max(float(np.ptp(heat)), 1e-9)

    def picture(self, bgr: np.ndarray, title: str) -> np.ndarray:
        """The heat and the boxes over the image, under a title."""
        heat, found = self.heat(bgr), self._detector.detect(bgr)
        colours = cv2.applyColorMap((255 * heat).astype(np.uint8), cv2.COLORMAP_TURBO)
        share = (0.15 + 0.5 * heat)[..., None]
        image = draw_boxes(
            (bgr * (1 - share) + colours * share).astype(np.uint8), found, self._detector.classes
        )
        if (scale := WIDEST / image.shape[1]) < 1:
            image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
        image = cv2.copyMakeBorder(image, TITLE_HEIGHT, 0, 2, 2, cv2.BORDER_CONSTANT)
        note = f"{len(found)} boxes" if len(found) else "no box; its best guess"
        return cv2.putText(
            image,
            f"{title}: {note}",
            (8, 21),
            cv2.FONT_HERSHEY_SIMPLEX,
            0.6,
            (255, 255, 255),
            1,
            cv2.LINE_AA,
        )
