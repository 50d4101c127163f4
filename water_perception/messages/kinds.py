"""Message classes by name, so that one function can build a message for rclpy or for a bag."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from water_perception.messages.definitions import DEFINITIONS

PACKAGES = {
    "builtin_interfaces": ["Duration", "Time"],
    "geometry_msgs": ["Point", "PoseStamped", "Vector3"],
    "nav_msgs": ["OccupancyGrid", "Path"],
    "sensor_msgs": ["CompressedImage", "Image", "PointCloud2", "PointField"],
    "std_msgs": ["ColorRGBA", "Header"],
    "visualization_msgs": ["Marker", "MarkerArray"],
    "vision_msgs": list(DEFINITIONS["vision_msgs"]),
}


class Kinds:
    def __init__(self, find: Callable[[str, str], Any]) -> None:
        self._find = find

    def __getattr__(self, name: str) -> Any:
        for package, names in PACKAGES.items():
            if name in names:
                setattr(self, name, kind := self._find(package, name))
                return kind
        raise AttributeError(name)


ROS_KINDS = Kinds(lambda package, name: getattr(import_module(f"{package}.msg"), name))
