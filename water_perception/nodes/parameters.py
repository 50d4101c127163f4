"""Each node's parameters. ``config/params.yaml`` and the reference page are made from these."""

from dataclasses import dataclass
from typing import Any

from water_perception.detection.boxes import MAX_CANDIDATES
from water_perception.detection.catalog import DEFAULT_MODEL
from water_perception.detection.detector import DEFAULT_IOU, DEFAULT_MAX_DETECTIONS
from water_perception.detection.windows import MAX_TILES
from water_perception.limits import MAX_IMAGE_SIZE
from water_perception.settings import Settings, setting
from water_perception.simulation.scenario import Scenario
from water_perception.tracking.settings import MapSettings


@dataclass(frozen=True, kw_only=True)
class CommonParameters(Settings):
    cameras: tuple[str, ...] = setting(("camera/image_raw",), "Image or CompressedImage topics.")
    autostart: bool = setting(True, "Configure and activate without a lifecycle manager.")


@dataclass(frozen=True, kw_only=True)
class DetectorParameters(CommonParameters):
    model: str = setting(DEFAULT_MODEL, "A shipped name, a model folder, or a .pt or .onnx file.")
    trust_model: bool = setting(False, "Allow a .pt file, which can run any code as it loads.")
    device: str = setting("auto", "auto, cpu, cuda, cuda:N or torch-cpu.")
    precision: str = setting("auto", "auto, int8, bfloat16 or float32.")
    threads: int = setting(
        0, "The most CPU threads for inference. 0 is one for each core.", 0, 1024
    )
    image_size: int = setting(
        0, "Longer side of the network's input. 0 is the model's.", 0, MAX_IMAGE_SIZE
    )
    tiles: int = setting(
        1, "Also look at this many tiles across and down, for large images.", 1, MAX_TILES
    )
    skip_sky: bool = setting(
        False, "Leave out what the tracker finds to be above the horizon, and enlarge the rest."
    )
    confidence: float | None = setting(
        None, "Lowest score to publish. Unset: the model's.", 0, 1, live=True
    )
    iou: float = setting(
        DEFAULT_IOU, "Overlap above which the weaker of two boxes is dropped.", 0, 1, live=True
    )
    max_detections: int = setting(
        DEFAULT_MAX_DETECTIONS, "The most boxes for one frame.", 1, MAX_CANDIDATES, live=True
    )

    def options(self) -> dict[str, Any]:
        """What a Detector takes besides the model."""
        names = (
            "device",
            "confidence",
            "iou",
            "max_detections",
            "precision",
            "threads",
            "tiles",
            "trust_model",
        )
        return {name: getattr(self, name) for name in names} | {
            "image_size": self.image_size or None
        }


@dataclass(frozen=True, kw_only=True)
class SourceParameters(CommonParameters):
    source: str = setting("", "An image, folder, video, bag or camera device to publish.")
    source_rate: float = setting(
        0.0, "Frames a second. 0 is a video's own, and 2 for stills.", 0, 1000
    )
    loop: bool = setting(True, "Start again at the end.")
    speed: float = setting(1.0, "For a bag: its seconds in each real one.", 0.1, 100)
    start: float = setting(0.0, "For a bag: the seconds into it at which to start.", 0, 1e9)
    end: float = setting(
        0.0, "For a bag: the seconds into it at which to end. 0 is its end.", 0, 1e9
    )
    every_frame: bool = setting(
        True, "For a bag: slow down rather than let the detector skip a frame."
    )
    tf_topic: str = setting("", "For a bag: its TF topic, if it has several.")
    camera_info_topic: tuple[str, ...] = setting(
        ("",), "For a bag: each camera's CameraInfo topic, as the tracker has it."
    )
    wait_for: tuple[str, ...] = setting(
        ("",), "For a bag: your nodes that must be listening before it starts."
    )
    started_with: tuple[str, ...] = setting(
        ("",), "For a bag: our nodes that it waits for too. Set by `live` and the launch files."
    )


@dataclass(frozen=True, kw_only=True)
class TrackerParameters(MapSettings, CommonParameters):
    fix_topic: str = setting("gps/fix", "A NavSatFix topic. With it, exports are in WGS84.")
    export_folder: str = setting("", "Where debris/save writes. Empty is ~/.ros/water_perception.")
    first_id: int = setting(
        0, "0 keeps ids unique across restarts. Any other is the first id.", 0, 2**31
    )


NODES: dict[str, Any] = {"detector": DetectorParameters, "tracker": TrackerParameters}


@dataclass(frozen=True, kw_only=True)
class SimulatorParameters(Scenario, CommonParameters):
    render: bool = setting(True, "Publish images, or else noisy detections.")
    patrol: bool = setting(
        True, "Go round a circle until a first cmd_vel comes, or else lie still."
    )
