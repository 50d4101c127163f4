"""A replay's figures by name, and limits on them for a user's own CI."""

import math
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from water_perception.errors import WaterPerceptionError

FIGURES = {
    "": ("frames", "unreadable_frames", "tracked_frames", "detections", "tracks"),
    "detection": ("map50", "map50_95", "precision", "recall", "false_per_image"),
    "tracking": (
        "hota",
        "idf1",
        "id_switches",
        "position_error_m",
        "count_error",
        "false_targets_per_minute",
    ),
    "timing": ("frames_per_second",),
}
"""By the part of the summary that holds them."""
NEEDS = {"detection": "true boxes", "tracking": "tracks, and truth with ids"}


def figures(summary: Mapping[str, Any]) -> dict[str, float]:
    parts = {part: summary.get(part, {}) if part else summary for part in FIGURES}
    return {
        name: parts[part][name]
        for part, names in FIGURES.items()
        for name in names
        if name in parts[part]
    }


class Gate(NamedTuple):
    name: str
    limit: float
    under: bool

    @classmethod
    def parse(cls, texts: Sequence[str], *, under: bool, with_truth: bool) -> list["Gate"]:
        gates = []
        for text in (each for listed in texts for each in listed.split(",")):
            name, _, number = (each.strip() for each in text.partition("="))
            try:
                gate = cls(name.lower().replace("-", "_"), float(number), under)
            except ValueError:
                gate = cls(name, math.nan, under)
            if gate.part is None or not math.isfinite(gate.limit):
                known = ", ".join(name for names in FIGURES.values() for name in names)
                raise WaterPerceptionError(
                    f"{text!r} is not a limit such as map50=0.6; the names: {known}"
                )
            if gate.part in NEEDS and not with_truth:
                raise gate.unmeasured()
            gates.append(gate)
        return gates

    @property
    def part(self) -> str | None:
        return next((part for part, names in FIGURES.items() if self.name in names), None)

    def unmeasured(self) -> WaterPerceptionError:
        return WaterPerceptionError(
            f"{self.name} cannot be checked without {NEEDS[self.part or '']}: see --truth"
        )

    def failure(self, summary: Mapping[str, Any]) -> str | None:
        if (value := figures(summary).get(self.name)) is None:
            raise self.unmeasured()
        failed = value < self.limit if self.under else value > self.limit
        return (
            f"{self.name} is {value:g}, {'under' if self.under else 'over'} {self.limit:g}"
            if failed
            else None
        )
