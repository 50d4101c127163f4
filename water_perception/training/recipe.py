"""The settings of a training run."""

from dataclasses import dataclass

from water_perception.detection.letterbox import STRIDE
from water_perception.errors import WaterPerceptionError
from water_perception.limits import MAX_IMAGE_SIZE


@dataclass(frozen=True, kw_only=True)
class Recipe:
    """The crop recipe. The learning rate runs down over the time, or the steps if they are given."""

    minutes: float = 20
    steps: int | None = None
    image_size: int = 640
    crop: int = 256
    batch: int = 16
    learning_rate: float = 0.002
    weight_decay: float = 0.05
    seed: int = 0

    def __post_init__(self) -> None:
        for name in ("minutes", "steps", "batch", "learning_rate"):
            if (value := getattr(self, name)) is not None and not value > 0:
                raise WaterPerceptionError(f"{name} is {value}: it must be above 0")
        for name in ("image_size", "crop"):
            if getattr(self, name) not in range(2 * STRIDE, MAX_IMAGE_SIZE + 1, STRIDE):
                raise WaterPerceptionError(
                    f"{name} must be a multiple of {STRIDE} from {2 * STRIDE} to {MAX_IMAGE_SIZE}"
                )

    def progress(self, steps: int, seconds: float) -> float:
        """The share of the run that is done."""
        return min(1, steps / self.steps if self.steps else seconds / (60 * self.minutes))
