"""What a simulation is like. Lengths are metres, times are seconds and angles are degrees."""

from dataclasses import dataclass

from water_perception.errors import WaterPerceptionError
from water_perception.settings import Settings, setting


@dataclass(frozen=True, kw_only=True)
class Scenario(Settings):
    seed: int = setting(0, "Decides all that is random.", 0, 2**31)
    rate: float = setting(10.0, "Images a second.", 0.5, 100)
    speed: float = setting(1.0, "The boat's speed over ground.", 0, 10)
    swell: float = setting(3.0, "How far the boat rolls and pitches.", 0, 15)
    current: float = setting(0.05, "The water's speed, in a random direction.", 0, 3)
    shear: float = setting(0.0, "How much the current gains for each metre across it.", 0, 0.1)
    litter: int = setting(30, "How many objects there are.", 0, 10_000)
    area: float = setting(32.0, "The side of the square over which they are spread.", 1, 1000)
    patches: int = setting(
        0, "Above 0, they lie in this many patches, a few metres across.", 0, 1000
    )
    mast: float = setting(1.0, "The camera's height above the water.", 0.2, 20)
    tilt: float = setting(15.0, "How far the camera looks down.", 0, 90)
    fov: float = setting(80.0, "The camera's horizontal field of view.", 20, 130)
    width: int = setting(1280, "The images' width. They are 16:9.", 160, 3840)
    attitude_error: float = setting(0.3, "The reported attitude's slowly varying error.", 0, 10)
    position_jitter: float = setting(0.0, "The noise in each reported position.", 0, 10)
    level: bool = setting(False, "Report the pose without roll and pitch.")
    stamp_delay: float = setting(0.0, "How late the images are stamped; under one frame.", 0, 1)
    recall: float = setting(0.85, "The chance that an object in view gets a noisy detection.", 0, 1)
    false_boxes: float = setting(0.4, "False noisy detections in each image.", 0, 1000)
    pixel_noise: float = setting(
        1.5, "The error of each side of a noisy detection, in pixels.", 0, 50
    )

    def __post_init__(self) -> None:
        super().__post_init__()
        if self.stamp_delay > 1 / self.rate:
            raise WaterPerceptionError("stamp_delay is over one frame: lower it, or lower rate")
