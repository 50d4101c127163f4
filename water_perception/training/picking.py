"""Which frames are most worth labelling: those that trouble the model, and differ from each other."""

from collections import deque
from dataclasses import dataclass

import cv2
import numpy as np

from water_perception.detection.boxes import Detections, overlaps
from water_perception.tracking.table import Tracks
from water_perception.tracking.view import View, lengths

LOWEST = 0.05
"""The score from which a box counts as a doubt."""
THUMBNAIL = 16, 12
LATELY = 1.0
"""Seconds within which a track must have been seen for its absence to be a miss."""
SAME_THING = 0.2
QUIET = 0.3
"""The worth of a frame that troubles the model not at all. It may show what the model is blind to."""


@dataclass(eq=False)
class Candidate:
    number: int
    stamp: float | None
    found: Detections
    uncertainty: float
    thumbnail: np.ndarray
    missed: int = 0


class Picker:
    def __init__(self, confidence: float) -> None:
        self._confidence = confidence
        self.candidates: list[Candidate] = []
        self._recent: deque[Candidate] = deque(maxlen=4)

    def add(
        self,
        number: int,
        stamp: float | None,
        bgr: np.ndarray,
        weak: Detections,
        missed: int | None,
    ) -> None:
        """Without a count of missed tracks, a box that lapses for one frame of a sequence is one."""
        odds = weak.score / self._confidence
        doubt = np.where(odds < 1, odds, (1 - weak.score) / max(1 - self._confidence, 1e-6)) ** 2
        step = max(1, bgr.shape[1] // 128)
        thumbnail = cv2.resize(bgr[::step, ::step], THUMBNAIL, interpolation=cv2.INTER_AREA)
        candidate = Candidate(
            number,
            stamp,
            weak.reaching(self._confidence),
            float(doubt.sum()),
            thumbnail,
            missed or 0,
        )
        self.candidates.append(candidate)
        self._recent.append(candidate)
        if missed is None and stamp is not None and len(self._recent) == 4:
            earlier, before, middle, after = (each.found.xyxy for each in self._recent)
            lasting = [
                (overlaps(before, each) > SAME_THING).any(1) for each in (earlier, after, middle)
            ]
            self._recent[2].missed += int((lasting[0] & lasting[1] & ~lasting[2]).sum())

    def pick(self, count: int) -> list[Candidate]:
        """Best first. Each is the one whose worth times its distance from all so far is greatest."""
        looks = np.array([each.thumbnail.ravel() for each in self.candidates])
        worth = QUIET + np.sqrt([each.uncertainty + 2 * each.missed for each in self.candidates])
        distance, chosen = np.full(len(looks), 255.0), list[Candidate]()
        while len(chosen) < count and distance.any():  # A repeat of a chosen frame is never chosen.
            best = int((worth * distance).argmax())
            chosen.append(self.candidates[best])
            distance = np.minimum(
                distance, cv2.absdiff(looks, np.tile(looks[best], (len(looks), 1))).mean(1)
            )
        return chosen


def missed_tracks(
    tracks: Tracks, view: View, box_ids: np.ndarray, stamp: float, reach: float
) -> int:
    """The confirmed tracks that lie in the picture, were seen just now, and have no box."""
    expected = view.sees(tracks.position) & (lengths(tracks.position - view.foot) < reach)
    return int(
        (expected & (tracks.last_seen > stamp - LATELY) & ~np.isin(tracks.id, box_ids)).sum()
    )
