"""vision_msgs/Detection2DArray and tf2_msgs/TFMessage as plain values."""

from typing import Any

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.messages.stamps import seconds
from water_perception.tracking.feeds import Boxes
from water_perception.tracking.poses import PoseHistory

UNNAMED = "unknown"


def to_boxes(message: Any) -> Boxes:
    """Each detection with its best hypothesis. The rows keep the message's order."""
    classes: dict[str, int] = {}
    rows = []
    for detection in message.detections:
        best = max(
            (each.hypothesis for each in detection.results),
            key=lambda each: each.score,
            default=None,
        )
        name, score = (best.class_id or UNNAMED, best.score) if best else (UNNAMED, 1.0)
        box = detection.bbox
        centre = box.center.position
        rows.append(
            (
                centre.x,
                centre.y,
                box.size_x / 2,
                box.size_y / 2,
                score,
                classes.setdefault(name, len(classes)),
            )
        )
    table = np.array(rows, float).reshape(-1, 6)
    xyxy = np.hstack([table[:, :2] - table[:, 2:4], table[:, :2] + table[:, 2:4]])
    found = Detections(xyxy, table[:, 4], table[:, 5].astype(np.int64))
    return Boxes(
        seconds(message.header.stamp), message.header.frame_id, found, list(classes), message
    )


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
