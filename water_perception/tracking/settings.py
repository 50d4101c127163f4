"""The tracker's settings. Lengths are metres, times are seconds and angles are degrees."""

from dataclasses import dataclass

from water_perception.classes import DEBRIS
from water_perception.errors import WaterPerceptionError
from water_perception.settings import Settings, setting
from water_perception.tracking.polygons import parse_polygon


@dataclass(frozen=True, kw_only=True)
class TrackerSettings(Settings):
    """What the Tracker itself needs."""

    attitude_noise: float = setting(0.3, "Typical error of roll and pitch, in degrees.", 0.01, 20)
    level_attitude_noise: float = setting(
        2.0, "Typical roll and pitch that an exactly level pose leaves out, in degrees.", 0.01, 20
    )
    heading_noise: float = setting(0.4, "Typical error of the heading, in degrees.", 0.01, 20)
    position_noise: float = setting(
        0.0, "How far the boat's position wanders, as a plain GPS's does.", 0, 10
    )
    max_range: float = setting(
        0.0, "Boxes farther away are dropped. 0 is 20 camera heights, and at least 15 m.", 0, 1000
    )
    min_size: float = setting(0.02, "Smaller things are dropped.", 0, 100)
    max_size: float = setting(
        3.0, "Larger targets are dropped. Other classes have no limit.", 0.01, 1000
    )
    confirm_time: float = setting(
        0.7, "How long a thing must be seen before it is published.", 0, 60
    )
    forget_time: float = setting(
        3.0, "How long a track may be in plain view and not be seen.", 0.1, 600
    )
    memory: float = setting(600.0, "How long a track is kept out of view.", 1, 86400)
    target_classes: tuple[str, ...] = setting(
        (DEBRIS,),
        "Classes to collect; the rest are only mapped. debris covers all kinds of litter.",
    )
    collector: str = setting(
        "", "Targets that pass through this polygon in base_frame are retired."
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        parse_polygon(self.collector, "collector")
        if self.min_size >= self.max_size:
            raise WaterPerceptionError("min_size must be less than max_size")


@dataclass(frozen=True, kw_only=True)
class MapSettings(TrackerSettings):
    """What it takes to get from messages to the Tracker, and from its tracks to a route."""

    fixed_frame: str = setting("odom", "The frame of all positions. Its z axis must point up.")
    base_frame: str = setting("base_link", "The boat's frame.")
    water_level: float = setting(
        0.0, "Height of the water above the origin of base_frame.", -100, 100
    )
    time_offset: float = setting(
        0.0, "Added to image stamps: -0.1 if they are 0.1 s late.", -10, 10
    )
    pose_timeout: float = setting(0.5, "How long detections wait for their pose.", 0, 10)
    max_pose_gap: float = setting(
        1.1, "Poses further apart than this are not interpolated.", 0.01, 60
    )
    camera_info_topic: tuple[str, ...] = setting(
        ("",), "For each camera, in place of CAM/camera_info."
    )
    optical_frame: tuple[str, ...] = setting(
        ("",), "For each camera, in place of its images' frame_id."
    )
    hull_mask: tuple[str, ...] = setting(
        ("",), "For each camera, a polygon around the boat's own hull, in fractions of the image."
    )
    image_geometry: str = setting(
        "auto", "raw, rectified, or auto: rectified if the image topic has 'rect' in its last name."
    )
    image_width: int = setting(
        0, "For detections from another detector, if not as calibrated.", 0, 65536
    )
    image_height: int = setting(0, "Goes with image_width.", 0, 65536)
    camera_height: float = setting(
        0.0, "Above 0: a fixed camera this high over the water, without TF.", 0, 1000
    )
    camera_pitch: float = setting(0.0, "How far a fixed camera looks down, in degrees.", -45, 90)
    camera_fov: float = setting(
        0.0, "Horizontal field of view in degrees, for want of a calibration.", 0, 170
    )
    cruise_speed: float = setting(
        1.0, "The boat's speed over ground, for intercept points.", 0.05, 30
    )
    route_stops: int = setting(20, "The most stops on the route.", 1, 50)
    operating_area: str = setting(
        "", "Only targets inside this polygon in fixed_frame are routed to."
    )
    density_resolution: float = setting(2.0, "The side of a cell of the density map.", 0.25, 100)
    state_file: str = setting("", "A file in which the map survives a restart.")

    def __post_init__(self) -> None:
        super().__post_init__()
        parse_polygon(self.operating_area, "operating_area")
        for text in self.hull_mask:
            corners = parse_polygon(text, "hull_mask")
            if corners is not None and abs(corners - 0.5).max() > 1:
                raise WaterPerceptionError(
                    "hull_mask is in fractions of the image, 0 to 1, not pixels"
                )
        if self.image_geometry not in ("auto", "raw", "rectified"):
            raise WaterPerceptionError("image_geometry must be auto, raw or rectified")
        if bool(self.image_width) != bool(self.image_height):
            raise WaterPerceptionError("image_width and image_height go together: set both")
