"""Floating debris detection and tracking for cleanup boats."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from water_perception.errors import WaterPerceptionError

if TYPE_CHECKING:
    from water_perception.detection.boxes import Detections
    from water_perception.detection.detector import Detector
    from water_perception.tracking.camera import Camera
    from water_perception.tracking.settings import TrackerSettings
    from water_perception.tracking.table import Tracks
    from water_perception.tracking.tracker import Tracker
    from water_perception.tracking.view import View

__version__ = "0.7.2"
__all__ = [
    "Camera",
    "Detections",
    "Detector",
    "Tracker",
    "TrackerSettings",
    "Tracks",
    "View",
    "WaterPerceptionError",
]
_HOMES = {
    "Camera": "tracking.camera",
    "Detections": "detection.boxes",
    "Detector": "detection.detector",
    "Tracker": "tracking.tracker",
    "TrackerSettings": "tracking.settings",
    "Tracks": "tracking.table",
    "View": "tracking.view",
}


def __getattr__(name: str) -> Any:
    """Import on first use, so that ``--help`` does not wait for NumPy and OpenCV."""
    if name in _HOMES:
        return getattr(import_module(f"{__name__}.{_HOMES[name]}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
