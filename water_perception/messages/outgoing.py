"""Arrays as messages, rclpy's unless other kinds are given.

Every float goes in as a Python float: rclpy silently corrupts a NumPy float32 or an int.
"""

import array
from collections.abc import Sequence
from importlib import import_module
from typing import Any

import cv2
import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.messages.kinds import ROS_KINDS, Kinds


def detection_array(
    header: Any, found: Detections, classes: Sequence[str], kinds: Kinds = ROS_KINDS
) -> Any:
    message = kinds.Detection2DArray(header=header)
    rows = zip(found.xyxy.tolist(), found.score.tolist(), found.class_id, strict=True)
    for (left, top, right, bottom), score, class_id in rows:
        result = kinds.ObjectHypothesisWithPose()
        result.hypothesis.class_id, result.hypothesis.score = classes[class_id], score
        detection = kinds.Detection2D(header=header, results=[result])
        box = detection.bbox
        box.center.position.x, box.center.position.y = (left + right) / 2, (top + bottom) / 2
        box.size_x, box.size_y = right - left, bottom - top
        message.detections.append(detection)
    return message


def label_info(stamp: Any, classes: Sequence[str], threshold: float) -> Any:
    class_map = [
        ROS_KINDS.VisionClass(class_id=index, class_name=name) for index, name in enumerate(classes)
    ]
    message = ROS_KINDS.LabelInfo(class_map=class_map, threshold=float(threshold))
    message.header.stamp = stamp
    return message


def image(header: Any, bgr: np.ndarray) -> Any:
    height, width = bgr.shape[:2]
    return ROS_KINDS.Image(
        header=header,
        height=height,
        width=width,
        encoding="bgr8",
        step=3 * width,
        data=as_bytes(bgr),
    )


def jpeg(header: Any, bgr: np.ndarray, kinds: Kinds = ROS_KINDS) -> Any:
    return kinds.CompressedImage(
        header=header, format="jpeg", data=as_bytes(cv2.imencode(".jpg", bgr)[1])
    )


def set_ids(message: Any, ids: np.ndarray) -> Any:
    """Give each detection its track's id, or none for 0."""
    for detection, track in zip(message.detections, ids.tolist(), strict=True):
        detection.id = str(track or "")
    return message


def fill(message: Any, fields: dict[str, Any]) -> Any:
    """Set a message's fields from nested dictionaries."""
    for name, value in fields.items():
        if isinstance(value, dict):
            fill(getattr(message, name), value)
        elif isinstance(value, list) and value and isinstance(value[0], dict):
            package, kind = (
                message.get_fields_and_field_types()[name].removeprefix("sequence<")[:-1].split("/")
            )
            make = getattr(import_module(f"{package}.msg"), kind)
            setattr(message, name, [fill(make(), each) for each in value])
        else:
            setattr(
                message,
                name,
                as_bytes(value) if getattr(value, "dtype", None) == np.uint8 else value,
            )
    return message


def as_bytes(values: np.ndarray) -> array.array:
    """The one form of a uint8[] field that rclpy takes without checking each item."""
    data = array.array("B")
    data.frombytes(np.ascontiguousarray(values).view(np.uint8).reshape(-1).data)
    return data
