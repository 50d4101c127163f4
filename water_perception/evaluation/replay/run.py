"""One replay from end to end."""

import logging
import math
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from water_perception.drawing.gallery import Galleries
from water_perception.errors import DataError
from water_perception.evaluation.replay.job import Job
from water_perception.evaluation.replay.judges import BoxJudge, MapJudge
from water_perception.evaluation.replay.log import Log
from water_perception.evaluation.replay.outputs import Outputs, Wanted
from water_perception.evaluation.replay.pipeline import Pipeline
from water_perception.evaluation.replay.shots import Detecting, Shot, Source
from water_perception.evaluation.replay.truth import Truth, read_topic
from water_perception.evaluation.replay.truth_files import Frames, read_file
from water_perception.messages.stamps import seconds
from water_perception.progress import track
from water_perception.sources.bags.inputs import camera_topics, frame_id, named
from water_perception.sources.bags.parts import Raw
from water_perception.sources.bags.recording import decode

log = logging.getLogger(__name__)

TRUTH_KINDS = "Detection2DArray", "Detection3DArray"


def load_truths(
    job: Job, names: Sequence[str], classes: Sequence[str], first_number: int | None
) -> list[Truth]:
    """Each name is a topic or a path. One that can be seen to match no frame is refused now."""
    bag, topic = job.bag, job.images[0] or job.inputs.frames[0]
    first, length = bag.first(topic), (bag.end - bag.start) / 1e9
    frames = Frames(
        seconds(first.header.stamp) if first else 0,
        length,
        bag.counts[topic],
        first_number,
        classes,
    )
    topics, truths = bag.topics(*TRUTH_KINDS), []
    for name in names:
        if name.lstrip("/") in (each.lstrip("/") for each in topics):
            truths.append(read_topic(bag, named(bag, name, *TRUTH_KINDS)))
        elif Path(name).exists():
            truths.append(read_file(Path(name), frames))
        else:
            raise DataError(
                f"the truth {name} is neither a file nor one of the bag's detection topics "
                f"({', '.join(topics) or 'none'})"
            )
    if len({truth.on_map for truth in truths}) < len(truths):
        raise DataError("give --truth at most twice: once with boxes, and once with positions")
    return [_fitted(truth, job, frames.count) for truth in truths]


def _fitted(truth: Truth, job: Job, count: int) -> Truth:
    bag = job.bag
    if truth.on_map and job.no_pose:
        raise DataError(f"{truth.name} holds positions, and there can be no tracks: {job.no_pose}")
    if (
        truth.frame_id
        and not truth.on_map
        and truth.frame_id not in {frame_id(bag, each) for each in job.inputs.frames}
    ):
        for topic in (each for each in camera_topics(bag) if frame_id(bag, each) == truth.frame_id):
            raise DataError(
                f"the truth {truth.name} is in the frame of {topic}: replay that camera"
            )
    if not truth.numbered:
        return truth
    if truth.keys[0] >= count:
        raise truth.matches_nothing(f"the bag has {count} frames")
    if (
        job.recorded and job.images[0]
    ):  # A live detector skips images, so its messages count otherwise.
        return truth.by_stamp([*map(_stamp, bag.read([job.images[0]]))])
    if job.recorded:
        log.warning(
            "warning: the bag has no images, so frame numbers in %s count the detection messages",
            truth.name,
        )
    job.count_skipped_frames()
    return truth


def _stamp(raw: Raw) -> float:
    try:
        return seconds(decode(raw).header.stamp)
    except DataError:
        return math.nan


@dataclass(frozen=True, kw_only=True)
class Judging:
    truths: Sequence[Truth] = ()
    one_class: bool = False
    match_distance: float = 1.0


class Run:
    def __init__(self, job: Job, source: Source, judging: Judging, *, pictures: bool) -> None:
        self.job, self.source = job, source
        self.log, self.galleries = Log(job), Galleries(enabled=pictures)
        self._pipeline = Pipeline(job, source, self._scored)
        self.boxes: BoxJudge | None = None
        self.positions: MapJudge | None = None
        for truth in judging.truths:
            if truth.on_map:
                self.positions = MapJudge(
                    truth, job, self._pipeline.mapper.poses, judging.match_distance
                )
            else:
                self.boxes = BoxJudge(
                    truth, job, source, self.galleries, one_class=judging.one_class
                )
        self.summary: dict[str, Any] = {}

    def play(self, wanted: Wanted) -> None:
        judges = [judge for judge in (self.boxes, self.positions) if judge]
        for topic in self.job.inputs.frames:
            if isinstance(self.source, Detecting) and (
                first := self.job.bag.first(topic, self.job.start)
            ):
                self.source.prepare(first)
        started = time.perf_counter()
        with Outputs(wanted, self.job, self._pipeline) as outputs:
            for shot in track(self._pipeline, self.source.name, self.job.expected_frames):
                for taker in self.log, outputs, *judges:
                    taker.add(shot)
                if not self.boxes and shot.image:
                    self.galleries.add_found(
                        shot.found,
                        shot.classes,
                        partial(getattr, shot, "bgr"),
                        *self.job.place(shot),
                    )
            took = time.perf_counter() - started
            self.summary = self._summarise(judges, took)
        if wanted.folder and self._pipeline.mapper.view:
            self._pipeline.mapper.export(wanted.folder)

    def _scored(self, shot: Shot) -> bool:
        return self.boxes is not None and self.boxes.entry(shot) is not None

    def _summarise(self, judges: Sequence[BoxJudge | MapJudge], took: float) -> dict[str, Any]:
        job, table = self.job, self.log.table
        if not len(table):
            raise DataError(
                f"there is no frame on {job.inputs.frames[0]} between --start and --end"
            )
        counts = self.log.summary()
        if counts["unreadable_frames"] == counts["frames"]:
            raise DataError(
                f"no frame on {job.inputs.frames[0]} can be read: {next(iter(counts['why_unreadable']))}"
            )
        scores: dict[str, Any] = {}
        for judge in judges:
            if not (found := judge.scores()):
                if judge.truth.on_map and not counts["tracked_frames"]:
                    raise DataError(
                        f"{judge.truth.name} holds positions, and there are no tracks: "
                        f"{next(iter(counts['why_untracked']))}"
                    )
                raise judge.truth.matches_nothing(
                    f"the {len(table)} frames that were replayed have stamps "
                    f"{table[:, 1].min():.3f} to {table[:, 1].max():.3f}"
                )
            scores |= found
        if "image_tracking" in scores:
            scores.setdefault("tracking", scores["image_tracking"])
        return {
            "bag": str(job.bag.path),
            "model": self.source.name,
            "runtime": self.source.runtime,
            "confidence": self.source.confidence,
            "fixed_frame": job.settings.fixed_frame,
            **counts,
            **scores,
            "warnings": self._warnings(counts),
            "timing": {
                "seconds": round(took, 3),
                "frames_per_second": round(len(table) / took, 1),
                "frames_at_once": max(self.source.jobs, 1),
                "latency_ms": self.log.latencies(),
            },
        }

    def _warnings(self, counts: dict[str, Any]) -> list[str]:
        warnings = list(self.job.bag.losses)
        if self._pipeline.damaged:
            warnings.append(
                f"{self._pipeline.damaged} poses or calibrations are damaged, and were skipped"
            )
        for key, what in ("why_unreadable", "cannot be read"), ("why_untracked", "gave no tracks"):
            warnings += [
                f"{count} of {counts['frames']} frames {what}: {why}"
                for why, count in counts[key].items()
            ]
        if self.boxes and (unused := len(self.boxes.truth.keys) - self.boxes.evaluation.images) > 0:
            warnings.append(
                f"{unused} of the truth's {len(self.boxes.truth.keys)} frames were not among those replayed"
            )
        if (
            self.positions
            and (scored := self.positions.tally.frames) < counts["tracked_frames"] / 2
        ):
            warnings.append(
                f"only {scored} frames have true positions at their stamp, and only those are scored"
            )
        return warnings
