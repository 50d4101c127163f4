"""What a replay is to read, worked out from the bag before any frame is."""

import logging
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from water_perception.errors import DataError, GeometryError, WaterPerceptionError
from water_perception.evaluation.replay.shots import Shot
from water_perception.messages.calibration import Calibration
from water_perception.messages.images import to_bgr
from water_perception.messages.incoming import add_fix, add_transforms
from water_perception.messages.topics import beside
from water_perception.sources.bags.inputs import Inputs, images_for, lasting_messages
from water_perception.sources.bags.parts import Raw
from water_perception.sources.bags.recording import Recording, decode
from water_perception.tracking.mapper import Mapper
from water_perception.tracking.poses import PoseHistory
from water_perception.tracking.settings import MapSettings

log = logging.getLogger(__name__)

SCENES = 30
"""Stretches of time, from each of which a report takes one picture at most."""
SURVEYED_TRANSFORMS = 2000
BASE_FRAMES = "base_link", "base_footprint"


class Job:
    def __init__(
        self, bag: Recording, inputs: Inputs, settings: MapSettings, start: float, end: float | None
    ) -> None:
        self.bag, self.inputs = bag, inputs
        self.start, self.stop = bag.window(start, end)
        self.lasting = lasting_messages(bag, inputs, self.start)
        self.recorded = inputs.frames[0] in bag.topics("Detection2DArray")
        self.images = [
            images_for(bag, topic) if self.recorded else topic for topic in inputs.frames
        ]
        self.cameras = [
            images or topic for images, topic in zip(self.images, inputs.frames, strict=True)
        ]
        self.image_sizes = [
            self._size(*each) for each in zip(inputs.frames, self.images, strict=True)
        ]
        self.first_numbers = [0] * len(inputs.frames)
        # The boat's own state file is none of a replay's business.
        settings = replace(
            settings, state_file="", camera_info_topic=tuple(each or "" for each in inputs.infos)
        )
        self.settings = settings if settings.camera_height else self._with_frames(settings)
        self._margin = round(
            (settings.max_pose_gap + settings.pose_timeout + abs(settings.time_offset)) * 1e9
        )

    @property
    def period(self) -> float:
        """Roughly the seconds between the first camera's frames."""
        return self.bag.period(self.inputs.frames[0])

    @property
    def expected_frames(self) -> int:
        bag = self.bag
        share = (min(self.stop, bag.end + 1) - self.start) / (bag.end + 1 - bag.start)
        return round(share * sum(bag.counts[topic] for topic in self.inputs.frames))

    @property
    def no_pose(self) -> str:
        """Why there can be no tracks at all, if that is plain from the topics."""
        if self.settings.camera_height or self.inputs.tf or self.inputs.tf_static:
            return ""
        return (
            "the bag has no TF, so the camera's pose is unknown: record /tf and /tf_static, "
            "or for a fixed camera give --camera-height and --camera-pitch"
        )

    def place(self, shot: Shot) -> tuple[str, int]:
        """Where a frame is, in words, and which of the replay's scenes it is in."""
        since = (shot.time - self.bag.start) / 1e9
        return f"frame {shot.number}, {since:.1f} s", SCENES * (shot.time - self.start) // (
            self.stop - self.start
        )

    def count_skipped_frames(self) -> None:
        """So that frames keep the numbers that they have in the whole bag."""
        self.first_numbers = [
            sum(1 for _ in self.bag.read([topic], 0, self.start)) for topic in self.inputs.frames
        ]

    def messages(self, extra: Sequence[str]) -> Iterator[Raw]:
        """With the poses from a little before the first frame to a little after the last."""
        topics = {*self.inputs.frames, *self.inputs.context, *extra}
        return self.bag.read(topics, max(self.start - self._margin, 0), self.stop + self._margin)

    def give(self, mapper: Mapper, topic: str, message: Any) -> None:
        """Hand the mapper a pose, a fix or a calibration."""
        inputs = self.inputs
        if topic in (inputs.tf, inputs.tf_static):
            add_transforms(mapper.poses, message, static=topic == inputs.tf_static)
        elif topic == inputs.fix:
            add_fix(mapper, message)
        for feed, info in zip(mapper.feeds, inputs.infos, strict=True):
            if topic == info:
                feed.calibration = Calibration.from_message(message)

    def _size(self, frames: str, images: str | None) -> tuple[int, int] | None:
        """Recorded detections do not say how large their images were."""
        if not self.recorded:
            return None
        if (topic := beside(frames, "detections/image_size")) in self.bag.counts and (
            told := self.bag.first(topic)
        ):
            return told.width, told.height
        with suppress(WaterPerceptionError):
            if images and (image := self.bag.first(images, self.start)):
                height, width = to_bgr(image).shape[:2]
                return width, height
        return None

    def _with_frames(self, settings: MapSettings) -> MapSettings:
        """Where TF lacks a frame of the default name, the one that plainly stands for it."""
        chain, defaults = self._chain(settings), MapSettings()
        base, fixed = settings.base_frame, settings.fixed_frame
        if base == defaults.base_frame and base not in chain:
            base = next((name for name in chain if name.endswith(BASE_FRAMES)), base)
        above = chain[chain.index(base) + 1 :] if base in chain else []
        above = [name for name in above if not name.endswith(BASE_FRAMES)]
        if fixed == defaults.fixed_frame and fixed not in chain and above:
            wanted = ("odom", "map", "world")
            fixed = next((name for each in wanted for name in above if each in name), fixed)
        if (base, fixed) != (settings.base_frame, settings.fixed_frame):
            log.info("Taking %s for the boat and %s for the fixed frame", base, fixed)
        return replace(settings, base_frame=base, fixed_frame=fixed)

    def _chain(self, settings: MapSettings) -> list[str]:
        """The first camera's frame and its ancestors."""
        first = self.bag.first(self.inputs.frames[0], self.start)
        frame = (settings.optical_frame[0] or (first.header.frame_id if first else "")).lstrip("/")
        poses, chain = PoseHistory(1), [frame]
        for topic, message in self.lasting:
            if topic == self.inputs.tf_static:
                add_transforms(poses, message, static=True)
        for raw in islice(self.bag.read([self.inputs.tf or ""], self.start), SURVEYED_TRANSFORMS):
            with suppress(DataError, GeometryError):
                add_transforms(poses, decode(raw), static=False)
                chain = poses.ancestors(frame)
            if {settings.base_frame, settings.fixed_frame} <= set(chain):
                break
        return chain
