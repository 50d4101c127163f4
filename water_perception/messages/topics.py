"""The map's topics, and the names that follow from a camera's image topic."""

from collections.abc import Callable, Sequence

from water_perception.errors import WaterPerceptionError

TRACKS_TOPIC, ROUTE_TOPIC, CLOUD_TOPIC = "debris/tracks", "debris/route", "debris/cloud"
NO_CAMERA = "/detections/image", "/dbg_image", "/compressedDepth", "/zstd"
"""The ends of image topics that are a detector's output, or a transport that we do not decode."""


def beside(image_topic: str, name: str) -> str:
    """A topic beside the image: ``camera/image_raw/compressed`` has ``camera/NAME``."""
    camera, slash, _ = image_topic.removesuffix("/compressed").rpartition("/")
    return f"{camera}{slash}{name}"


def is_rectified(image_topic: str) -> bool:
    return "rect" in image_topic.removesuffix("/compressed").rpartition("/")[2]


def check_cameras(image_topics: Sequence[str], resolve: Callable[[str], str]) -> None:
    """Refuse two cameras whose detections would go out on one topic."""
    owners: dict[str, str] = {}
    for topic in image_topics:
        output = resolve(beside(topic, "detections"))
        if output in owners:
            raise WaterPerceptionError(
                f"cameras {owners[output]} and {topic} would both publish {output}: "
                "give each camera a namespace of its own, as in left/image_raw and right/image_raw"
            )
        owners[output] = topic
