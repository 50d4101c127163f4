"""What a replay writes frame by frame: JSON lines, a video and a bag."""

import json
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np

from water_perception.drawing.boxes import draw_labelled
from water_perception.drawing.recorder import box_records
from water_perception.drawing.writers import VideoFile
from water_perception.evaluation.replay.job import Job
from water_perception.evaluation.replay.pipeline import Pipeline
from water_perception.evaluation.replay.shots import Shot
from water_perception.files import replacing
from water_perception.messages import outgoing
from water_perception.messages.map_outputs import MapOutputs
from water_perception.messages.topics import beside
from water_perception.messages.typestore import BAG_KINDS, build
from water_perception.sources.bags.writer import BagWriter
from water_perception.tracking.exports import track_records

BLANK = 60
"""The grey on which boxes are drawn when the bag has no image for them."""


@dataclass(frozen=True)
class Wanted:
    folder: Path | None
    tracks: Path | None = None
    video: bool = False
    bag: bool = False


class Outputs(ExitStack):
    def __init__(self, wanted: Wanted, job: Job, pipeline: Pipeline) -> None:
        super().__init__()
        self._job, self._pipeline = job, pipeline
        folder, self._videos, self._bag = wanted.folder, list[VideoFile](), None
        self._tracks = wanted.tracks and self.enter_context(replacing(wanted.tracks, named=True))
        self._boxes = folder and self.enter_context((folder / "detections.jsonl").open("w"))
        for number, topic in enumerate(job.inputs.frames if folder and wanted.video else ()):
            assert folder
            self._videos.append(
                VideoFile(
                    folder / f"video{f'-{number + 1}' * bool(number)}.mp4",
                    1 / job.bag.period(topic),
                )
            )
            self.callback(self._videos[-1].close)
        if folder and wanted.bag:
            self._bag = self.enter_context(BagWriter(folder / "bag"))
            topics = MapOutputs(
                pipeline.mapper, BAG_KINDS, lambda _, topic, __: _Publisher(topic, self._write)
            )
            pipeline.on_context = self._copy
            pipeline.on_update = lambda: (
                topics.publish(pipeline.now / 1e9) if pipeline.mapper.trustworthy else None
            )

    def add(self, shot: Shot) -> None:
        assert shot.tracks is not None
        assert shot.ids is not None
        camera = self._job.inputs.frames[shot.camera]
        if self._tracks:
            line = {
                "stamp": shot.stamp,
                "tracks": track_records(shot.tracks),
                "camera": camera,
                "tracked": bool(shot.view),
            }
            self._tracks.write(f"{json.dumps(line)}\n".encode())
        if self._boxes:
            boxes = zip(box_records(shot.found, shot.classes), shot.ids.tolist(), strict=True)
            line = {
                "camera": camera,
                "frame": shot.number,
                "stamp": shot.stamp,
                "boxes": [box | {"id": track or None} for box, track in boxes],
            }
            print(json.dumps(line), file=self._boxes)
        if shot.unreadable or not (self._videos or self._bag):
            return
        width, height = shot.size or (1280, 720)
        bgr = np.full((height, width, 3), BLANK, np.uint8) if shot.bgr is None else shot.bgr
        labels = [
            f"{f'#{track} ' * bool(track)}{score:.2f}"
            for track, score in zip(shot.ids.tolist(), shot.found.score, strict=True)
        ]
        picture = draw_labelled(bgr, shot.found, labels)
        if self._videos:
            self._videos[shot.camera].add(picture)
        if self._bag:
            message = outgoing.detection_array(
                build("std_msgs/msg/Header", shot.header), shot.found, shot.classes, BAG_KINDS
            )
            self._write(beside(camera, "detections"), message)
            if shot.view:
                self._write(beside(camera, "tracked"), outgoing.set_ids(message, shot.ids))
            if shot.bgr is not None:
                self._write(
                    beside(camera, "detections/image/compressed"),
                    outgoing.jpeg(message.header, picture, BAG_KINDS),
                )

    def _copy(self, topic: str, message: Any) -> None:
        """Poses, calibrations and fixes go along, so that the bag can be viewed alone."""
        inputs = self._job.inputs
        if topic in (inputs.tf, inputs.tf_static):
            self._write(
                "/tf" if topic == inputs.tf else "/tf_static",
                build("tf2_msgs/msg/TFMessage", message),
            )
        else:
            self._write(topic, build(message.__msgtype__, message))

    def _write(self, topic: str, message: Any) -> None:
        assert self._bag
        self._bag.write(topic, self._pipeline.now, message)


@dataclass(frozen=True)
class _Publisher:
    """A topic of the output bag, to which someone always listens."""

    topic: str
    write: Callable[[str, Any], None]

    def get_subscription_count(self) -> int:
        return 1

    def publish(self, message: Any) -> None:
        self.write(self.topic, message)
