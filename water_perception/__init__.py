"""Floating debris detection for cleanup boats."""

from typing import TYPE_CHECKING, Any

from water_perception.errors import WaterPerceptionError

if TYPE_CHECKING:
    from water_perception.detection.boxes import Detections
    from water_perception.detection.detector import Detector

__version__ = "0.1.0"
__all__ = ["Detections", "Detector", "WaterPerceptionError"]


def __getattr__(name: str) -> Any:
    """Import on first use, so that ``--help`` does not wait for NumPy and OpenCV."""
    if name in __all__:
        from water_perception.detection import detector

        return getattr(detector, name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
