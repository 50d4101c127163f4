"""Scores of a replay against true boxes, and against true positions."""

import logging
from array import array
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import asdict, replace
from typing import Any

import numpy as np
from scipy.optimize import linear_sum_assignment

from water_perception.classes import DEBRIS, match_class, merge_classes
from water_perception.detection.boxes import Detections, overlaps
from water_perception.drawing.gallery import Galleries
from water_perception.errors import DataError, GeometryError
from water_perception.evaluation.identities import MATCH, Identities
from water_perception.evaluation.mistakes import sort_out
from water_perception.evaluation.replay.job import Job
from water_perception.evaluation.replay.shots import Shot, Source
from water_perception.evaluation.replay.truth import CLASS, CROWD, ID, Truth
from water_perception.evaluation.scores import Evaluation, Pair
from water_perception.tracking.mapper import SURE_SIGHT
from water_perception.tracking.poses import PoseHistory
from water_perception.tracking.view import lengths

log = logging.getLogger(__name__)

IN_VIEW = 1.0
"""Seconds since a track was last seen, within which it is not merely remembered."""
BAND = 5
"""Metres of range in each row of the position errors."""


class Tally:
    """What both judges keep of tracks."""

    def __init__(self) -> None:
        self.identities, self.identified = Identities(), True
        self._count_errors = array("i")
        self._supported: Counter[int] = Counter()
        """For each track, its frames on a true object less its frames on none."""
        self._first, self._last = np.inf, -np.inf

    def add(
        self,
        stamp: float,
        truths: np.ndarray,
        tracks: np.ndarray,
        similarity: np.ndarray,
        optional: np.ndarray,
        judged: np.ndarray,
    ) -> tuple[np.ndarray, np.ndarray]:
        """An optional object is not missed, and its track is not counted. Returns the matched pairs."""
        rows, columns = linear_sum_assignment(-similarity)
        rows, columns = (each[similarity[rows, columns] > 0] for each in (rows, columns))
        matched, counted = np.zeros(len(tracks), bool), np.ones(len(tracks), bool)
        matched[columns], counted[columns[optional[rows]]] = True, False
        self._supported.update(
            dict(zip(tracks[judged].tolist(), (2 * matched[judged] - 1).tolist(), strict=True))
        )
        truths = truths[~optional].astype(int)
        self.identified &= bool((truths >= 0).all()) and len(set(truths.tolist())) == len(truths)
        self.identities.add(truths, tracks[counted], similarity[~optional][:, counted])
        self._count_errors.append(int(counted.sum()) - len(truths))
        self._first, self._last = min(self._first, stamp), max(self._last, stamp)
        return rows, columns

    @property
    def frames(self) -> int:
        return len(self._count_errors)

    def scores(self, period: float) -> dict[str, Any]:
        false = sum(support < 0 for support in self._supported.values())
        return {
            "frames": self.frames,
            **(self.identities.scores() if self.identified else {}),
            "count_error": round(float(np.abs(self._count_errors).mean()), 3),
            "final_count_error": self._count_errors[-1],
            "false_targets": false,
            "false_targets_per_minute": round(60 * false / (self._last - self._first + period), 3),
        }


class BoxJudge:
    """Scores the detector and, if the truth has ids, the ids that the tracker gave to the boxes."""

    def __init__(
        self, truth: Truth, job: Job, source: Source, galleries: Galleries, *, one_class: bool
    ) -> None:
        self.truth, self._job, self._source, self._galleries = truth, job, source, galleries
        self._one_class, self._period = one_class, job.period
        self.classes = [DEBRIS] if one_class else merge_classes([source.classes, truth.classes])
        known = {*self._numbered(source.classes).tolist()}
        self._renumber = self._numbered(truth.classes)
        unknown = [
            name
            for name, each in zip(truth.classes, self._renumber, strict=True)
            if each not in known
        ]
        if source.classes and unknown and len(unknown) == len(truth.classes):
            raise DataError(
                f"the truth's classes ({', '.join(unknown)}) are none of the detections' "
                f"({', '.join(source.classes)}): rename them, or give --one-class to ignore all names"
            )
        if unknown and not job.recorded:
            log.warning("%s has no class %s; left out", source.name, ", ".join(unknown))
            self._renumber[[name in unknown for name in truth.classes]] = -1
        self.evaluation, self.tally = Evaluation((), source.confidence), Tally()

    def entry(self, shot: Shot) -> int | None:
        several = len(self._job.cameras) > 1
        own = (
            shot.header.frame_id == self.truth.frame_id
            if several and self.truth.frame_id
            else not shot.camera
        )
        return self.truth.find(shot, self._period) if own else None

    def add(self, shot: Shot) -> None:
        if shot.unreadable or (entry := self.entry(shot)) is None:
            return
        rows = self.truth.read(entry, shot.size)
        class_id = self._renumber[rows[:, CLASS].astype(int)]
        rows, class_id = rows[class_id >= 0], class_id[class_id >= 0]
        truth = Detections(rows[:, :4], 1 - rows[:, CROWD], class_id)
        pair = Pair(
            truth,
            replace(
                shot.everything, class_id=self._numbered(shot.classes)[shot.everything.class_id]
            ),
        )
        self.evaluation.add(pair)
        self._galleries.add(
            sort_out(pair, self._source.confidence),
            self.classes,
            lambda: shot.bgr,
            *self._job.place(shot),
        )
        if not shot.untracked and shot.ids is not None:
            named = shot.ids > 0
            similarity = overlaps(truth.xyxy, shot.found.xyxy[named])
            self.tally.add(
                shot.stamp,
                rows[:, ID],
                shot.ids[named],
                similarity,
                truth.score == 0,
                np.ones(named.sum(), bool),
            )

    def scores(self) -> dict[str, Any]:
        if not self.evaluation.images:
            return {}
        if not self.evaluation.boxes:
            raise DataError(
                f"the truth {self.truth.name} has no box in these frames, so mAP is undefined"
            )
        result = {
            "detection": asdict(self.evaluation.overall()) | self.evaluation.details(self.classes)
        }
        if self.tally.frames and self.tally.identified:
            result["image_tracking"] = self.tally.scores(self._period)
        return result

    def _numbered(self, names: Sequence[str]) -> np.ndarray:
        for name in () if self._one_class else names:
            if match_class(name, self.classes) is None:
                self.classes.append(name)
        return np.array(
            [0 if self._one_class else match_class(name, self.classes) for name in names], int
        )


class MapJudge:
    """Scores the tracks. A true object counts from when the camera has had a good look at its place."""

    def __init__(self, truth: Truth, job: Job, poses: PoseHistory, match_distance: float) -> None:
        self.truth, self._job, self._poses, self._distance = truth, job, poses, match_distance
        self._period = job.period
        self.tally, self._seen = Tally(), set[float]()
        self._errors: dict[int, array] = defaultdict(lambda: array("f"))
        self.last: dict[float, tuple[float, float, bool]] = {}
        """Where each true object was last, and whether it counted by then."""

    def add(self, shot: Shot) -> None:
        view, tracks = shot.view, shot.tracks
        if not view or tracks is None or (entry := self.truth.find(shot, self._period)) is None:
            return
        rows = self.truth.read(entry, None)
        points, ids = self._in_fixed_frame(rows[:, :3], shot.stamp), rows[:, ID]
        ranges = lengths(points - view.foot)
        similarity = (
            1 - lengths(points[:, None] - tracks.position) * (1 - MATCH) / self._distance
        ).clip(0)
        looked_at = view.sees(points) & (
            ranges <= SURE_SIGHT * view.reach(self._job.settings.max_range)
        )
        self._seen.update(ids[looked_at & (ids >= 0)].tolist())
        # Without ids, an object cannot be followed out of the picture.
        counts = looked_at | np.isin(ids, list(self._seen))
        fresh = tracks.last_seen > shot.stamp + self._job.settings.time_offset - IN_VIEW
        pairs = self.tally.add(
            shot.stamp, ids, tracks.id, similarity, ~counts, fresh & tracks.target
        )
        errors = lengths(points[pairs[0]] - tracks.position[pairs[1]])
        for band, error in zip(
            np.where(fresh[pairs[1]], ranges[pairs[0]] // BAND, -1).tolist(),
            errors.tolist(),
            strict=True,
        ):
            self._errors[int(band)].append(error)
        names = np.where(ids >= 0, ids, -1 - np.arange(len(ids))).tolist()
        self.last.update(
            zip(names, zip(*points.T.tolist(), counts.tolist(), strict=True), strict=True)
        )

    def scores(self) -> dict[str, Any]:
        if not self.tally.frames:
            return {}
        if not any(counted for *_, counted in self.last.values()):
            raise DataError(
                f"no object in the truth {self.truth.name} ever came into view: "
                "check its frame and the camera's pose"
            )
        bands = sorted(self._errors, key=lambda band: (band < 0, band))
        by_range = {
            "remembered" if band < 0 else f"{band * BAND} to {(band + 1) * BAND} m": {
                "samples": len(self._errors[band]),
                "median_m": round(float(np.median(self._errors[band])), 3),
                "p95_m": round(float(np.percentile(self._errors[band], 95)), 3),
            }
            for band in bands
        }
        in_view = [np.asarray(self._errors[band]) for band in bands if band >= 0]
        overall = (
            {"position_error_m": round(float(np.median(np.concatenate(in_view))), 3)}
            if in_view
            else {}
        )
        return {
            "tracking": self.tally.scores(self._period) | overall | {"position_error": by_range}
        }

    def _in_fixed_frame(self, points: np.ndarray, stamp: float) -> np.ndarray:
        fixed = self._job.settings.fixed_frame
        if self.truth.frame_id.lstrip("/") in ("", fixed):
            return points[:, :2]
        try:
            pose = self._poses.lookup(fixed, self.truth.frame_id, stamp)[0]
        except GeometryError as error:
            raise DataError(f"the truth {self.truth.name} cannot be placed: {error}") from error
        return points @ pose[:2, :3].T + pose[:2, 3]
