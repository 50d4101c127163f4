"""A detector run over labelled images."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any

from water_perception.background import in_order
from water_perception.classes import DEBRIS, match_class
from water_perception.detection.boxes import Detections
from water_perception.detection.detector import Detector
from water_perception.errors import DataError
from water_perception.evaluation.mistakes import confusion
from water_perception.evaluation.scores import SCORING_CONFIDENCE, Evaluation, Pair
from water_perception.progress import track
from water_perception.sources.images import read_image
from water_perception.training.datasets import Dataset
from water_perception.training.formats.yolo import read_yaml
from water_perception.training.samples import Sample


@dataclass(frozen=True)
class Validation:
    runtime: str
    classes: list[str]
    samples: list[Sample]
    pairs: list[Pair]
    together: Evaluation
    sets: dict[str, Evaluation]

    def summary(self, groups: Mapping[str, Sequence[int]] | None = None) -> dict[str, Any]:
        return {
            **asdict(self.together.overall()),
            "confidence": self.together.confidence,
            "runtime": self.runtime,
            "sets": {
                name: asdict(each.overall()) for name, each in self.sets.items() if each.boxes
            },
            **self.together.details(self.classes, groups),
            "confusion": {
                "classes": [*self.classes, None],
                "counts": confusion(
                    self.pairs, self.together.confidence, len(self.classes)
                ).tolist(),
            },
        }


def read_groups(file: Path, classes: Sequence[str]) -> dict[str, list[int]]:
    """Each group's classes, from a YAML map of lists, which may lie under ``groups`` in a data.yaml."""
    content = read_yaml(file)
    content = content.get("groups", content) if isinstance(content, dict) else None
    if not (
        content
        and isinstance(content, dict)
        and all(isinstance(each, list) for each in content.values())
    ):
        raise DataError(
            f"{file} must give a list of classes for each group, as in 'floating: [a, b]'"
        )
    groups: dict[str, list[int]] = {}
    for group, names in content.items():
        for name in names:
            if (index := match_class(str(name), classes)) is None:
                raise DataError(
                    f"{file}: the model has no class {name!r}; it has {', '.join(classes)}"
                )
            groups[group] = sorted({*groups.get(group, ()), index})
    return groups


def predict(detector: Detector, samples: Sequence[Sample], label: str | None) -> list[Pair]:
    """With a label, progress is shown."""

    def pair(sample: Sample) -> Pair:
        bgr = read_image(sample.image)
        truth = Detections(sample.pixel_boxes(bgr), 1.0 - sample.crowd, sample.class_id)
        return Pair(truth, detector.detect(bgr, confidence=SCORING_CONFIDENCE))

    pairs = in_order(pair, samples, detector.jobs)
    return list(track(pairs, label, len(samples)) if label else pairs)


def validate(detector: Detector, datasets: Sequence[Dataset], split: str) -> Validation:
    samples = [dataset.samples(split, detector.classes) for dataset in datasets]
    one_class, by_set = datasets[0].one_class, {}
    for dataset, each in zip(datasets, samples, strict=True):
        pairs = predict(detector, each, f"{dataset.name} {split}")
        if one_class:
            pairs = [
                Pair(truth, replace(found, class_id=found.class_id * 0)) for truth, found in pairs
            ]
        by_set[dataset.name] = pairs
    sets = {name: Evaluation(pairs, detector.confidence) for name, pairs in by_set.items()}
    pairs = [pair for each in by_set.values() for pair in each]
    together = Evaluation(pairs, detector.confidence) if len(sets) > 1 else sets[datasets[0].name]
    classes = [DEBRIS] if one_class else detector.classes
    return Validation(
        detector.runtime, classes, [s for each in samples for s in each], pairs, together, sets
    )
