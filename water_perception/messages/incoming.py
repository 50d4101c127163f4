"""Detections, transforms and fixes as plain values.

Before Humble, and in ROS 1, vision_msgs had other fields. Bags still hold those.
"""

from typing import Any

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.messages.stamps import seconds
from water_perception.tracking.feeds import Boxes
from water_perception.tracking.mapper import Mapper
from water_perception.tracking.poses import PoseHistory

UNNAMED = "unknown"


def best_guess(detection: Any) -> tuple[str, float]:
    """The class and score of a detection's best hypothesis."""
    guesses = (getattr(each, "hypothesis", each) for each in detection.results)
    if (best := max(guesses, key=lambda each: each.score, default=None)) is None:
        return UNNAMED, 1.0
    return str(best.class_id if hasattr(best, "class_id") else best.id) or UNNAMED, best.score


def track_name(detection: Any) -> str:
    return str(getattr(detection, "id", None) or getattr(detection, "tracking_id", ""))


def to_boxes(message: Any) -> Boxes:
    """Each detection with its best hypothesis. The rows keep the message's order."""
    classes: dict[str, int] = {}
    rows = []
    for detection in message.detections:
        (name, score), box = best_guess(detection), detection.bbox
        centre = getattr(box.center, "position", box.center)
        class_id = classes.setdefault(name, len(classes))
        rows.append((centre.x, centre.y, box.size_x / 2, box.size_y / 2, score, class_id))
    table = np.array(rows, float).reshape(-1, 6)
    xyxy = np.hstack([table[:, :2] - table[:, 2:4], table[:, :2] + table[:, 2:4]])
    found = Detections(xyxy, table[:, 4], table[:, 5].astype(np.int64))
    return Boxes(
        seconds(message.header.stamp), message.header.frame_id, found, list(classes), message
    )


def add_fix(mapper: Mapper, fix: Any) -> None:
    """A NavSatFix, unless its status says that it has none."""
    if fix.status.status >= 0:
        mapper.add_fix(seconds(fix.header.stamp), fix.header.frame_id, fix.longitude, fix.latitude)


def add_transforms(poses: PoseHistory, message: Any, *, static: bool) -> None:
    for each in message.transforms:
        shift, turn = each.transform.translation, each.transform.rotation
        stamp = None if static else seconds(each.header.stamp)
        poses.add(
            each.header.frame_id,
            each.child_frame_id,
            stamp,
            (shift.x, shift.y, shift.z, turn.x, turn.y, turn.z, turn.w),
        )
