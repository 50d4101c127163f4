"""A recording's messages through the same objects that the nodes use, on the recording's clock."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any

import numpy as np

from water_perception.background import MOST_JOBS, in_order
from water_perception.errors import DataError, WaterPerceptionError
from water_perception.evaluation.replay.job import Job
from water_perception.evaluation.replay.shots import Shot, Source
from water_perception.sources.bags.parts import Raw
from water_perception.sources.bags.recording import decode
from water_perception.tracking.feeds import Boxes
from water_perception.tracking.mapper import MAX_WAITING, Mapper

MOST_BETWEEN = 200
Event = tuple[list[Raw], Shot | None, Raw | None]
"""The other messages that came before a frame, and the frame."""


class Pipeline:
    def __init__(self, job: Job, source: Source, scored: Callable[[Shot], bool]) -> None:
        self._job, self._source, self._scored = job, source, scored
        self.mapper = Mapper(job.settings, job.cameras, job.start / 1e9)
        self.now = job.start
        self.damaged = 0
        """Messages besides the frames that could not be read."""
        self.on_context: Callable[[str, Any], None] = lambda topic, message: None
        self.on_update: Callable[[], None] = lambda: None
        self._pending: deque[Shot] = deque()
        self._tracks = self.mapper.tracker.tracks
        for feed, size in zip(self.mapper.feeds, job.image_sizes, strict=True):
            feed.image_size = size

    def __iter__(self) -> Iterator[Shot]:
        """Every frame once, in the bag's order, when the tracker has taken or refused it."""
        for topic, message in self._job.lasting:
            self._apply(topic, message)
        # The sky comes from frames that are tracked already, which must be the same ones on any machine.
        jobs, ahead = self._source.jobs, (MOST_JOBS + 2) * self._source.skip_sky
        events = (
            in_order(self._fill, self._events(), jobs, ahead)
            if jobs
            else map(self._fill, self._events())
        )
        for others, shot, _ in events:
            for raw in others:
                self.now = raw.time
                self._take(raw)
                yield from self._ready()
            if shot:
                self.now = shot.time
                self._add(shot)
                yield from self._ready()
        self._track(late=True)
        self.now += 1
        yield from self._ready()

    def _events(self) -> Iterator[Event]:
        job, others = self._job, list[Raw]()
        numbers = list(job.first_numbers)
        started = time.perf_counter()
        for raw in job.messages(self._source.extra_topics):
            if raw.channel.topic not in job.inputs.frames:
                others.append(raw)
                if len(others) == MOST_BETWEEN or raw.channel.topic in self._source.extra_topics:
                    yield others, None, None
                    others, started = [], time.perf_counter()
            elif job.start <= raw.time < job.stop:
                camera = job.inputs.frames.index(raw.channel.topic)
                shot = Shot(camera, numbers[camera], raw.time, raw.time / 1e9)
                numbers[camera] += 1
                if self._source.skip_sky:
                    shot.sky = self.mapper.feeds[camera].sky(shot.stamp)
                shot.lap("read", started)
                yield others, shot, raw
                others, started = [], time.perf_counter()
        yield others, None, None

    def _fill(self, event: Event) -> Event:
        others, shot, raw = event
        if shot and raw:
            try:
                self._source.fill(shot, raw, self._scored)
            except WaterPerceptionError as error:
                shot.unreadable, shot.ids = str(error), np.zeros(0, np.int64)
        return others, shot, None

    def _take(self, raw: Raw) -> None:
        if raw.channel.topic in self._source.extra_topics:
            self._source.see(raw)
            return
        self.damaged += 1
        with suppress(DataError):
            self._apply(raw.channel.topic, decode(raw))
            self.damaged -= 1
        self._track()

    def _apply(self, topic: str, message: Any) -> None:
        self._job.give(self.mapper, topic, message)
        self.on_context(topic, message)

    def _add(self, shot: Shot) -> None:
        self._pending.append(shot)
        if shot.unreadable:
            return
        feed = self.mapper.feeds[shot.camera]
        if len(feed.waiting) == MAX_WAITING:  # Or the oldest would be dropped unseen.
            self._track(late=True)
        feed.image_size = shot.size or feed.image_size
        shot.size = feed.image_size or (feed.calibration.image_size if feed.calibration else None)
        boxes = Boxes(shot.stamp, shot.header.frame_id, shot.found, shot.classes, shot)
        self.mapper.add_boxes(feed, boxes, self.now / 1e9)
        self._track()

    def _track(self, *, late: bool = False) -> None:
        """If it is late, frames wait no longer for their poses."""
        started = time.perf_counter()
        for step in self.mapper.steps(
            self.now / 1e9 + late * (self.mapper.settings.pose_timeout + 1)
        ):
            shot: Shot = step.boxes.message
            shot.ids, shot.untracked = step.ids, step.fault
            if not step.fault:
                shot.tracks, shot.view = self.mapper.tracker.tracks, self.mapper.view
                shot.lap("track", started)
                self.on_update()
            started = time.perf_counter()

    def _ready(self) -> Iterator[Shot]:
        """Recorded boxes wait one message more, since their image may have the same time."""
        pending, patient = self._pending, bool(self._source.extra_topics)
        while (
            pending and pending[0].ids is not None and not (patient and pending[0].time >= self.now)
        ):
            shot = pending.popleft()
            self._tracks = shot.tracks = self._tracks if shot.tracks is None else shot.tracks
            self._source.illustrate(shot)
            yield shot
