"""Detection scores by COCO's rules, for any number of images."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

import numpy as np
from faster_coco_eval import COCO, COCOeval_faster

from water_perception.detection.boxes import Detections
from water_perception.errors import DataError

SIZES = {"all": (0, 1e10), "small": (0, 32**2), "medium": (32**2, 96**2), "large": (96**2, 1e10)}
"""COCO's bands of box area, in the image's own pixels."""
IOUS = 10
"""The thresholds of mAP50-95."""
RECALLS = np.linspace(0, 1, 101)
NEARLY = 0.96
SCORING_CONFIDENCE = 0.001
"""mAP needs the whole precision-recall curve, so detectors are scored with almost no threshold."""
CHUNK = 32
_BITS = 1 << np.arange(IOUS)
_VERDICT = np.dtype([("score", "f4"), ("hit", "u2", len(SIZES)), ("ignored", "u2", len(SIZES))])
"""All that is kept of a detection: for each size, a bit for each IoU threshold."""


class Pair(NamedTuple):
    """One image's true boxes and detected boxes. A true box of score 0 is a crowd, to be ignored."""

    truth: Detections
    found: Detections


@dataclass(frozen=True, kw_only=True)
class Scores:
    """mAP is over all detections; the rest holds at a confidence and an IoU of 0.5."""

    images: int
    boxes: int
    map50: float
    map50_95: float
    precision: float
    recall: float
    false_per_image: float


class Evaluation:
    """faster-coco-eval matches a few images at a time, since it takes a kilobyte for each box."""

    def __init__(self, pairs: Iterable[Pair], confidence: float) -> None:
        self.confidence, self.images, self.boxes = confidence, 0, 0
        self._waiting: list[Pair] = []
        self._verdicts: dict[int, bytearray] = defaultdict(bytearray)
        self._truths: dict[int, np.ndarray] = defaultdict(lambda: np.zeros(len(SIZES), int))
        for pair in pairs:
            self.add(pair)

    def add(self, pair: Pair) -> None:
        self.images, self.boxes = (
            self.images + 1,
            self.boxes + int(np.count_nonzero(pair.truth.score)),
        )
        self._waiting.append(pair)
        if len(self._waiting) == CHUNK:
            self._match()

    def overall(self) -> Scores:
        return self._part(self._classes(), 0)

    def details(
        self, names: Sequence[str], groups: Mapping[str, Sequence[int]] | None = None
    ) -> dict[str, Any]:
        """Scores by class, size and group of classes. One without a true box has none."""
        classes = self._classes()
        parts = {
            "classes": {names[each]: ([each], 0) for each in classes},
            "sizes": {name: (classes, size) for size, name in enumerate(SIZES) if size},
            "groups": {name: (list(members), 0) for name, members in (groups or {}).items()},
        }
        return {
            kind: {
                name: asdict(self._part(members, size))
                for name, (members, size) in each.items()
                if any(self._truths[member][size] for member in members)
            }
            for kind, each in parts.items()
        }

    def curves(self) -> dict[int, np.ndarray]:
        """Each class's precision at RECALLS, at an IoU of 0.5."""
        return {
            each: self._curve(self._ranked([each]), self._truths[each][0], 0, 1)
            for each in self._classes()
            if self._truths[each][0]
        }

    def best_confidence(self) -> float:
        """The highest threshold with nearly the best F1, smoothed so that no lucky box decides it.

        A false target costs a boat a detour, while the tracker bridges a missed box.
        """
        steps, verdicts = np.arange(5, 96, 5) / 100, self._ranked(self._classes())
        f1 = [
            2 * hits / (count + self.boxes)
            for hits, count in (_count(verdicts, 0, step) for step in steps)
        ]
        smooth = np.convolve(np.pad(f1, 1, "edge"), [0.25, 0.5, 0.25], "valid")
        return float(steps[smooth >= NEARLY * smooth.max()].max() if smooth.any() else steps[0])

    def _classes(self) -> list[int]:
        if not self.boxes:
            raise DataError("these images have no labelled box, so mAP is undefined: label some")
        self._match()
        return sorted(self._truths)

    def _ranked(self, classes: Sequence[int]) -> np.ndarray:
        verdicts = np.frombuffer(b"".join(self._verdicts[each] for each in classes), _VERDICT)
        return verdicts[np.argsort(-verdicts["score"], kind="stable")]

    def _part(self, classes: Sequence[int], size: int) -> Scores:
        truths = {each: int(self._truths[each][size]) for each in classes}
        ranked = {each: self._ranked([each]) for each in classes}
        precision = np.array(
            [
                [self._curve(ranked[each], count, size, bit).mean() for bit in _BITS]
                for each, count in truths.items()
                if count
            ]
        )
        hits, count = np.sum(
            [_count(each, size, self.confidence) for each in ranked.values()], 0
        ).tolist()
        return Scores(
            images=self.images,
            boxes=sum(truths.values()),
            map50=round(float(precision[:, 0].mean()), 4),
            map50_95=round(float(precision.mean()), 4),
            precision=round(hits / max(count, 1), 4),
            recall=round(hits / sum(truths.values()), 4),
            false_per_image=round((count - hits) / self.images, 4),
        )

    @staticmethod
    def _curve(ranked: np.ndarray, truths: int, size: int, bit: int) -> np.ndarray:
        """At each recall, the best precision at that recall or any higher one."""
        counted = ranked["ignored"][:, size] & bit == 0
        places = np.flatnonzero(ranked["hit"][counted, size] & bit) + 1
        hits = np.arange(1, len(places) + 1)
        best = np.maximum.accumulate(np.append(hits / places, 0)[::-1])[::-1]
        return best[np.searchsorted(hits / truths, RECALLS)]

    def _match(self) -> None:
        pairs, self._waiting = self._waiting, []
        classes = sorted(
            {each for pair in pairs for side in pair for each in side.class_id.tolist()}
        )
        if not classes:
            return
        truths, founds = zip(*pairs, strict=True)
        sides = (
            COCO(as_coco(truths, classes, truth=True)),
            COCO(as_coco(founds, classes, truth=False)),
        )
        coco = COCOeval_faster(*sides, "bbox", print_function=lambda *_: None, separate_eval=True)
        coco.params.maxDets = [max(1, *map(len, founds))]
        coco.params.areaRng, coco.params.areaRngLbl = [*map(list, SIZES.values())], list(SIZES)
        coco.evaluate()
        results = iter(coco._evalImgs_cpp)  # By class, then size, then image.
        for each in classes:
            verdicts = np.empty(
                sum(int((found.class_id == each).sum()) for found in founds), _VERDICT
            )
            for size in range(len(SIZES)):
                start = 0
                for _ in pairs:
                    matches, _, scores, true_ignored, ignored, *_ = next(results).__getstate__()
                    self._truths[each][size] += true_ignored.count(False)
                    rows, start = verdicts[start : start + len(scores)], start + len(scores)
                    rows["score"] = scores
                    for name, flags in ("hit", matches), ("ignored", ignored):
                        rows[name][:, size] = _BITS @ np.array(flags, bool).reshape(
                            IOUS, len(scores)
                        )
            self._verdicts[each] += verdicts.tobytes()


def _count(verdicts: np.ndarray, size: int, confidence: float) -> tuple[int, int]:
    """The hits among the detections that reach the confidence, and the count of those."""
    reported = (verdicts["score"] >= np.float32(confidence)) & (
        verdicts["ignored"][:, size] & 1 == 0
    )
    return int((verdicts["hit"][reported, size] & 1).sum()), int(reported.sum())


def as_coco(images: Sequence[Detections], classes: Sequence[int], *, truth: bool) -> dict[str, Any]:
    """Images are numbered from 1, and so are classes."""
    rows = (
        (image, *row)
        for image, boxes in enumerate(images, 1)
        for row in zip(
            boxes.xyxy.tolist(), boxes.score.tolist(), boxes.class_id.tolist(), strict=True
        )
    )
    annotations = [
        {
            "id": number,
            "image_id": image,
            "category_id": class_id + 1,
            "bbox": [left, top, right - left, bottom - top],
            "area": (right - left) * (bottom - top),
            "iscrowd": int(truth and value == 0),
            **({} if truth else {"score": value}),
        }
        for number, (image, (left, top, right, bottom), value, class_id) in enumerate(rows, 1)
    ]
    return {
        "images": [{"id": image + 1} for image in range(len(images))],
        "categories": [{"id": class_id + 1} for class_id in classes],
        "annotations": annotations,
    }
