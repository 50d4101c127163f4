"""One frame on its way through a replay, and the two ways in which it gets its boxes."""

import threading
import time
from collections import deque
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import islice
from typing import Any

import numpy as np

from water_perception.classes import DEBRIS
from water_perception.detection.boxes import NOTHING, Detections
from water_perception.detection.detector import Detector
from water_perception.errors import DataError, WaterPerceptionError
from water_perception.evaluation.scores import SCORING_CONFIDENCE
from water_perception.messages.images import to_bgr, to_reduced
from water_perception.messages.incoming import to_boxes
from water_perception.messages.stamps import seconds
from water_perception.sources.bags.parts import Raw
from water_perception.sources.bags.recording import Recording, decode
from water_perception.tracking.table import Tracks
from water_perception.tracking.tracker import MAX_CLASSES
from water_perception.tracking.view import View

SURVEYED = 300
KEPT_IMAGES = 45
"""How far recorded detections may lag their images and still be drawn on them."""


@dataclass(eq=False)
class Shot:
    camera: int
    number: int
    """Among its camera's messages in the whole bag, from 0."""
    time: int
    """When it was recorded, in nanoseconds."""
    stamp: float
    header: Any = None
    """None if the message could not be read."""
    image: Any = None
    """The message with its picture, if there is one."""
    size: tuple[int, int] | None = None
    sky: float = 0.0
    """The share of the picture that the detector is to leave out."""
    classes: Sequence[str] = ()
    found: Detections = NOTHING
    everything: Detections = NOTHING
    """With the boxes below the threshold too, if the frame is to be scored."""
    unreadable: str = ""
    untracked: str = ""
    """Why it did not go into the map."""
    ids: np.ndarray | None = None
    """Each box's track, or 0. None until the tracker has answered."""
    tracks: Tracks | None = None
    view: View | None = None
    milliseconds: dict[str, float] = field(default_factory=dict)

    def lap(self, stage: str, since: float) -> float:
        self.milliseconds[stage] = 1000 * ((now := time.perf_counter()) - since)
        return now

    @cached_property
    def bgr(self) -> np.ndarray | None:
        with suppress(WaterPerceptionError):
            return to_bgr(self.image) if self.image else None
        return None

    def take_header(self, message: Any) -> None:
        self.header, self.stamp = message.header, seconds(message.header.stamp)


class Detecting:
    """Boxes from a model. ``fill`` runs on several threads at once."""

    extra_topics: Sequence[str] = ()

    def __init__(
        self,
        detector: Detector,
        name: str,
        lowest: float = SCORING_CONFIDENCE,
        *,
        skip_sky: bool = False,
    ) -> None:
        self.skip_sky = skip_sky
        self._detector, self.name, self._lowest = detector, name, min(lowest, detector.confidence)
        self.classes, self.confidence = detector.classes, detector.confidence
        self._turns = threading.Semaphore(detector.jobs)
        self.indexed: Sequence[str] = self.classes
        self.runtime, self.jobs = detector.runtime, detector.jobs

    def fill(self, shot: Shot, raw: Raw, scored: Callable[[Shot], bool]) -> None:
        started = time.perf_counter()
        shot.take_header(message := decode(raw))
        image = to_reduced(message, self._detector.useful_size(shot.sky))
        shot.lap("decode", started)
        with self._turns:  # Taken here, so that the wait for one is not timed.
            started = time.perf_counter()
            found = self._detector.detect(
                image.bgr, confidence=self._lowest if scored(shot) else None, sky=shot.sky
            )
            shot.lap("detect", started)
        shot.everything = image.enlarge(found)
        found = shot.everything.reaching(self.confidence)
        shot.found = Detections(found.xyxy.astype(float), found.score.astype(float), found.class_id)
        shot.image, shot.size, shot.classes = message, image.size, self.classes

    def prepare(self, first: Any) -> None:
        """Get ready for frames like this message, so that the first one's latency is like the others'."""
        with suppress(WaterPerceptionError):
            self._detector.detect(to_reduced(first, self._detector.useful_size()).bgr)

    def see(self, raw: Raw) -> None:
        """Take a message on one of ``extra_topics``."""

    def illustrate(self, shot: Shot) -> None:
        """Give the shot its image, if it has none and there is one."""


class Recorded:
    """Boxes that are in the bag already."""

    runtime, jobs, skip_sky = "recorded", 0, False

    def __init__(
        self, bag: Recording, topic: str, images: str | None, confidence: float, *, one_class: bool
    ) -> None:
        self.name, self.confidence, self._one_class = topic, confidence, one_class
        self.extra_topics = [images] if images else []
        self._images: deque[Any] = deque(maxlen=KEPT_IMAGES)
        labels = [bag.first(each) for each in bag.topics("LabelInfo")]
        known = labels[0].class_map if len(labels) == 1 and labels[0] else []
        self._names = {str(each.class_id): each.class_name for each in known}
        names: dict[str, None] = {}
        for raw in islice(bag.read([topic]), SURVEYED):
            with suppress(DataError):
                names |= dict.fromkeys(self._named(to_boxes(decode(raw)).classes))
        self.classes = list(names)
        """Those that it starts with. More may come."""
        self.indexed: Sequence[str] = self.classes if len(names) == 1 else []
        """The class of each index in YOLO labels, if that is known."""
        if not one_class and (self._names or all(map(str.isdecimal, names))):
            last = max((int(each) for each in self._names or names), default=-1)
            self.indexed = self._named([*map(str, range(min(last + 1, MAX_CLASSES)))])

    def fill(self, shot: Shot, raw: Raw, scored: Callable[[Shot], bool]) -> None:
        started = time.perf_counter()
        boxes = to_boxes(message := decode(raw))
        shot.take_header(message)
        if not all(np.isfinite(each).all() for each in (boxes.found.xyxy, boxes.found.score)):
            raise DataError(f"a detection on {self.name} is not finite")
        shot.everything, shot.classes = boxes.found, self._named(boxes.classes)
        shot.found = boxes.found.reaching(self.confidence)
        shot.lap("decode", started)

    def see(self, raw: Raw) -> None:
        with suppress(DataError):
            self._images.append(decode(raw))

    def illustrate(self, shot: Shot) -> None:
        shot.image = next(
            (each for each in self._images if seconds(each.header.stamp) == shot.stamp), None
        )

    def _named(self, classes: Sequence[str]) -> list[str]:
        return [DEBRIS if self._one_class else self._names.get(name, name) for name in classes]


Source = Detecting | Recorded
