"""The public Detector."""

import logging
import math
import threading
from collections.abc import Iterable
from pathlib import Path

import numpy as np

from water_perception.background import default_jobs
from water_perception.detection.boxes import MAX_CANDIDATES, Detections, joined, suppress
from water_perception.detection.card import Card
from water_perception.detection.catalog import locate
from water_perception.detection.letterbox import GREY, STRIDE
from water_perception.detection.runtime import open_runtime
from water_perception.detection.windows import MAX_TILES, Window, stepped, windows
from water_perception.errors import ImageError, ModelError, WaterPerceptionError
from water_perception.limits import MAX_IMAGE_SIZE, check_pixels, check_range

log = logging.getLogger(__name__)

DEFAULT_IOU = 0.5
DEFAULT_MAX_DETECTIONS = 300
COMMON_FRAMES = ((1280, 720), (640, 480))
"""One 16:9 and one 4:3 frame. Frames of the same aspect ratio share their preparation."""


class Detector:
    """Finds objects in images. Calls from several threads take turns, unless ``jobs`` is set.

    Args:
        model: A shipped name, a folder that ``train`` wrote, or an Ultralytics ``.pt`` or ``.onnx``.
        device: ``auto``, ``cpu``, ``cuda``, ``cuda:N``, or ``torch-cpu`` as a slow reference.
        confidence: The lowest score to report. By default, the one on the model's card.
        iou: Of two boxes of one class that overlap by more than this, the weaker is dropped.
        max_detections: The most boxes to report for one image.
        image_size: The longer side of the network's input. By default, the card's.
        tiles: Also look at this many overlapping tiles across and down, for small litter in large
            images. Each tile takes as long as the whole image.
        precision: ``auto``, ``int8``, ``bfloat16`` or ``float32``.
        threads: The most threads for OpenVINO to use; 0 leaves it the choice.
        jobs: How many calls may run at once on the CPU, each on its share of the cores. That serves
            more frames a second, and each of them later. 0 is one for each core, up to four.
        trust_model: Allow a ``.pt`` file, which can run any code as it loads.
        warm: The (width, height) of frames to get ready for now rather than on first sight.
    """

    def __init__(
        self,
        model: str | Path | None = None,
        device: str = "auto",
        confidence: float | None = None,
        *,
        iou: float = DEFAULT_IOU,
        max_detections: int = DEFAULT_MAX_DETECTIONS,
        image_size: int | None = None,
        tiles: int = 1,
        precision: str = "auto",
        threads: int = 0,
        jobs: int = 1,
        trust_model: bool = False,
        warm: Iterable[tuple[int, int]] = COMMON_FRAMES,
    ) -> None:
        check_range("tiles", tiles, 1, MAX_TILES)
        self.tiles = tiles
        self.path = locate(model, trust=trust_model)
        self._runtime = open_runtime(
            self.path,
            device=device,
            precision=precision,
            threads=threads,
            jobs=jobs or default_jobs(),
        )
        self._turns = threading.Semaphore(self._runtime.jobs)
        self.set_thresholds(confidence=confidence, iou=iou, max_detections=max_detections)
        self.image_size = self.card.image_size if image_size is None else image_size
        if not STRIDE <= self.image_size <= MAX_IMAGE_SIZE:
            raise ModelError(f"image_size must be from {STRIDE} to {MAX_IMAGE_SIZE} pixels")
        if self._runtime.fixed_size and self.image_size != self.card.image_size:
            raise ModelError(
                f"{self.path} takes only {self.card.image_size} pixels: "
                "leave image_size out, or export it with dynamic=True"
            )
        for width, height in warm:
            self.detect(np.full((height, width, 3), GREY, np.uint8))
        log.info("Model %s runs on %s", self.path.name, self.runtime)

    @property
    def card(self) -> Card:
        return self._runtime.card

    @property
    def classes(self) -> list[str]:
        """The names that ``class_id`` indexes."""
        return self.card.classes

    @property
    def runtime(self) -> str:
        """The library, precision and device in use."""
        return self._runtime.name

    @property
    def device(self) -> str:
        """``cpu`` or ``cuda:N``."""
        return self._runtime.device

    @property
    def jobs(self) -> int:
        """How many calls run at once."""
        return self._runtime.jobs

    def set_thresholds(
        self,
        *,
        confidence: float | None = None,
        iou: float = DEFAULT_IOU,
        max_detections: int = DEFAULT_MAX_DETECTIONS,
    ) -> None:
        """Set all three thresholds; one that is left out returns to its default."""
        confidence = self.card.confidence if confidence is None else confidence
        check_range("confidence", confidence, 0, 1)
        check_range("iou", iou, 0, 1)
        check_range("max_detections", max_detections, 1, MAX_CANDIDATES)
        self.confidence, self.iou, self.max_detections = confidence, iou, max_detections

    def detect(
        self, bgr: np.ndarray, *, confidence: float | None = None, sky: float = 0
    ) -> Detections:
        """The boxes in a uint8 image of shape (height, width, 3), best first, in its pixels.

        A confidence given here holds for this call alone. ``sky`` is a share of the height, from the
        top, that holds no water: it is left out, and the rest is seen in more detail in the same time.
        """
        parts = self._windows(bgr, sky)
        confidence = self.confidence if confidence is None else confidence
        with self._turns:
            found = [
                each.restore(self._runtime.candidates(each.of(bgr), each.letterbox, confidence))
                for each in parts
            ]
        return suppress(joined(found), iou=self.iou, limit=self.max_detections)

    def useful_size(self, sky: float = 0) -> int:
        """The longer side of an image beyond which more pixels would not be looked at."""
        return math.ceil(self.image_size * max(self.tiles, 1 / math.sqrt(1 - stepped(sky))))

    def _windows(self, bgr: np.ndarray, sky: float) -> list[Window]:
        if not 0 <= sky <= 1:
            raise WaterPerceptionError(f"sky is {sky}: it is a share of the height, from 0 to 1")
        if not isinstance(bgr, np.ndarray):
            raise ImageError(f"detect takes a NumPy array in BGR order, not {type(bgr).__name__}")
        if bgr.dtype != np.uint8 or bgr.shape[2:] != (3,):
            raise ImageError(
                f"detect takes uint8 of shape (height, width, 3), not {bgr.dtype} of {bgr.shape}"
            )
        source = bgr.shape[1], bgr.shape[0]
        check_pixels(*source)
        fixed = self._runtime.fixed_size
        room = fixed or (self.image_size, self.image_size)
        return windows(
            source, room, trim=not fixed, sky=sky, tiles=self.tiles, squeeze=self.card.squeezed
        )
