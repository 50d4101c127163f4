"""Which of a recording's topics are the cameras, their calibrations and the poses."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Any

from water_perception.errors import DataError
from water_perception.messages.topics import NO_CAMERA, beside, check_cameras
from water_perception.sources.bags.recording import Recording, decode

IMAGES = "Image", "CompressedImage"
DEPTH_ENCODINGS = "16uc1", "32fc1", "64fc1"
TF_OPTION, INFO_OPTION = "--tf (tf_topic)", "--camera-info (camera_info_topic)"
SELDOM = 100
"""A topic with no more messages than this was perhaps sent only when it changed."""


@dataclass(frozen=True)
class Inputs:
    frames: list[str]
    """For each camera, its images, or else its detections."""
    infos: list[str | None]
    tf: str | None
    tf_static: str | None
    fix: str | None

    @property
    def context(self) -> list[str]:
        """All but the frames."""
        return [topic for topic in (*self.infos, self.tf, self.tf_static, self.fix) if topic]


def find_inputs(
    bag: Recording,
    frames: Sequence[str],
    *,
    infos: Sequence[str] = (),
    tf: str | None = None,
    fix: str = "gps/fix",
) -> Inputs:
    """The topics that go with these frames. What is named must exist; the rest is found."""
    check_cameras(frames, str)
    chosen = [
        named(bag, infos[index], "CameraInfo")
        if infos[index:] and infos[index]
        else _info(bag, topic)
        for index, topic in enumerate(frames)
    ]
    transforms = bag.topics("TFMessage", "tfMessage")
    static = [topic for topic in transforms if topic.endswith("static")]
    moving = (
        named(bag, tf, "TFMessage", "tfMessage")
        if tf
        else _nearest(frames[0], [t for t in transforms if t not in static], TF_OPTION)
    )
    fixes = bag.topics("NavSatFix")
    return Inputs(
        list(frames),
        chosen,
        moving,
        f"{moving}_static"
        if f"{moving}_static" in static
        else _nearest(frames[0], static, TF_OPTION),
        next((topic for topic in fixes if topic.endswith(fix) or len(fixes) == 1), None),
    )


def lasting_messages(bag: Recording, inputs: Inputs, start: int) -> list[tuple[str, Any]]:
    """The static transforms and calibrations that hold at the start, whenever they were recorded."""
    statics: dict[str, Any] = {}
    message = None
    for raw in bag.read([inputs.tf_static or ""]):
        with suppress(DataError):
            for each in (message := decode(raw)).transforms:
                if raw.time <= start or each.child_frame_id not in statics:
                    statics[each.child_frame_id] = each
    lasting = (
        [(inputs.tf_static or "", replace(message, transforms=[*statics.values()]))]
        if message
        else []
    )
    for topic in filter(None, inputs.infos):
        info = bag.first(topic, start)
        for raw in (
            bag.read([topic], 0, start + 1) if not info or bag.counts[topic] <= SELDOM else ()
        ):
            with suppress(DataError):
                info = decode(raw)
        lasting += [(topic, info)] if info else []
    return lasting


def named(bag: Recording, topic: str, *kinds: str) -> str:
    """The topic as the bag spells it, with or without a first slash."""
    choices = bag.topics(*kinds)
    if found := next((each for each in choices if each.lstrip("/") == topic.lstrip("/")), None):
        return found
    raise DataError(
        f"the bag has no {kinds[0]} on {topic}; its {kinds[0]} topics: {', '.join(choices) or 'none'}"
    )


def camera_topics(bag: Recording) -> list[str]:
    """Without depth images and drawings. Of one camera's raw and compressed topics, the fuller."""
    fullest: dict[str, str] = {}
    for topic in sorted(bag.topics(*IMAGES), key=lambda each: -bag.counts[each]):
        base = topic.removesuffix("/compressed")
        if not base.endswith(NO_CAMERA):
            fullest.setdefault(base, topic)
    topics = sorted(fullest.values())
    if len(topics) > 1:
        topics = [
            topic
            for topic in topics
            if getattr(bag.first(topic), "encoding", "").lower() not in DEPTH_ENCODINGS
        ]
    return topics


def find_cameras(bag: Recording, wanted: Sequence[str], option: str = "--camera") -> list[str]:
    if wanted:
        return [named(bag, topic, *IMAGES) for topic in wanted]
    topics = camera_topics(bag)
    if len(topics) > 1:
        raise DataError(
            f"the bag has several cameras: choose with {option} from {', '.join(topics)}"
        )
    if not topics:
        if boxes := bag.topics("Detection2DArray"):
            raise DataError(
                f"the bag has no images: use replay --detections with one of {', '.join(boxes)}"
            )
        raise DataError(
            f"the bag has no Image or CompressedImage topic; it has {', '.join(sorted(bag.counts)[:20])}"
        )
    return topics


def images_for(bag: Recording, detections: str) -> str | None:
    """The images that these detections were made in, if the bag has them."""
    topics, frame = camera_topics(bag), frame_id(bag, detections)
    alike = [topic for topic in topics if frame_id(bag, topic) == frame]
    return alike[0] if len(alike) == 1 else None


def _info(bag: Recording, frames: str) -> str | None:
    topics = bag.topics("CameraInfo")
    if (own := beside(frames, "camera_info")) in topics:
        return own
    frame = frame_id(bag, frames)
    if alike := [topic for topic in topics if frame_id(bag, topic) == frame]:
        return _nearest(frames, alike, INFO_OPTION)
    # One that has another camera's frame or namespace would give wrong positions.
    taken = {beside(topic, "camera_info") for topic in bag.topics(*IMAGES)}
    return _nearest(frames, [topic for topic in topics if topic not in taken], INFO_OPTION)


def frame_id(bag: Recording, topic: str) -> str:
    message = bag.first(topic)
    return message.header.frame_id if message else ""


def _nearest(camera: str, topics: Sequence[str], option: str) -> str | None:
    """The topic that shares most of the camera's namespace, and then lies least deep."""

    def distance(topic: str) -> tuple[int, int]:
        names = [each.strip("/").split("/")[:-1] for each in (topic, camera)]
        shared = len([*takewhile(bool, map(str.__eq__, *names))])
        return -shared, len(names[0]) - shared

    best = [topic for topic in topics if distance(topic) == min(map(distance, topics))]
    if len(best) > 1:
        raise DataError(
            f"several topics may go with {camera}: choose with {option} from {', '.join(best)}"
        )
    return best[0] if best else None
