"""The settings of a training run: ours, and each paper's."""

import math
from dataclasses import dataclass, replace
from typing import Any

from water_perception.detection.catalog import IMAGENET
from water_perception.detection.letterbox import STRIDE
from water_perception.errors import WaterPerceptionError
from water_perception.limits import MAX_IMAGE_SIZE
from water_perception.settings import Settings, setting

# Left free, a pretrained backbone soon loses what helps on water it has not seen.
HELD_BACK = {"frozen": 2, "anchor": 4.0}
FROM_IMAGENET: dict[str, dict[str, Any]] = {"skimmer": HELD_BACK | {"backbone_rate": 0.15}}
FINE_TUNING = {"learning_rate": 0.0007, "backbone_rate": 0.3}
FROM_MODEL: dict[str, dict[str, Any]] = {
    "crops": FINE_TUNING,
    "skimmer": FINE_TUNING | HELD_BACK,
}
"""What changes in our recipes when they do not start from random weights."""


@dataclass(frozen=True, kw_only=True)
class Recipe(Settings):
    """The learning rate runs down to the end of the run: the first of its limits to be reached."""

    minutes: float | None = setting(None, "The longest that it may train.", 0.001, 1e6)
    steps: int | None = setting(None, "The most batches.", 1, 1e9)
    epochs: int | None = setting(None, "The most passes over the images.", 1, 1e6)
    whole_images: bool = setting(False, "Train on whole images rather than on crops.")
    image_size: int = setting(
        640, "The longer side of the input when detecting.", 2 * STRIDE, MAX_IMAGE_SIZE
    )
    crop: int = setting(256, "The side of a crop.", 2 * STRIDE, MAX_IMAGE_SIZE)
    wide: float = setting(
        0.0,
        "The share of batches whose crops are twice as wide, and show large objects whole.",
        0,
        1,
    )
    plain: float = setting(
        0.0, "The share of crops that are of one real image, much as the detector sees it.", 0, 1
    )
    paste: float = setting(0.0, "How often litter is pasted onto the water in a crop.", 0, 1)
    drawn: float = setting(
        0.0, "The share of that litter which is drawn, if there is a class debris.", 0, 1
    )
    stranded: float = setting(
        0.0, "How often litter lies on a made-up bank too, where it is not labelled.", 0, 1
    )
    shores: float = setting(0.0, "The share of views that show a made-up bank and water.", 0, 1)
    scenes: int = setting(
        1500, "How many shores, and twice as many objects, are made up: 0.8 MB each.", 1, 10_000
    )
    mining: float = setting(
        0.0, "The share of real views that are of a false box of the model it starts from.", 0, 1
    )
    mosaic: float = setting(0.0, "The share of the run for which whole images make mosaics.", 0, 1)
    small_boxes: bool = setting(
        True, "Start an untrained head at boxes of one cell, rather than 15."
    )
    batch: int = setting(16, "Images in a batch.", 1, 4096)
    accumulate_to: int = setting(1, "Images for one update, if a batch has fewer.", 1, 4096)
    sgd: bool = setting(False, "Use SGD rather than AdamW.")
    muon: bool = setting(False, "Beside AdamW, use Muon for the convolutions' weights.")
    learning_rate: float = setting(0.002, "The highest learning rate.", 1e-9, 10)
    backbone_rate: float = setting(1.0, "The backbone's learning rate, as a share of that.", 0, 10)
    frozen: int = setting(0, "How many of the first layers are left as they are.", 0, 100)
    fixed_norms: bool = setting(False, "Keep the statistics of the backbone's batch norms.")
    anchor: float = setting(
        0.0, "The backbone's weight decay towards the weights that it starts from.", 0, 100
    )
    imagenet: float = setting(
        0.0, "The share of ImageNet's weights that is first put back in skimmer's backbone.", 0, 1
    )
    distil: float = setting(0.0, "The weight of a loss for matching DINOv2's features.", 0, 1000)
    final_rate: float = setting(0.02, "The last learning rate, as a share of the highest.", 0, 1)
    warm_up: float = setting(0.03, "The share of the run over which the rate rises.", 0.0001, 1)
    momentum: float = setting(0.9, "SGD's momentum, or AdamW's first beta.", 0.01, 0.999)
    weight_decay: float = setting(0.05, "For the weights, not for scales and biases.", 0, 10)
    seed: int = setting(0, "Decides all that is random.", 0, 2**31)

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("image_size", "crop"):
            if getattr(self, name) % STRIDE:
                raise WaterPerceptionError(f"{name} must be a multiple of {STRIDE}")
        if self.sgd and self.muon:
            raise WaterPerceptionError("sgd and muon are two optimizers: set one of them to false")

    @classmethod
    def named(cls, name: str, *, start: str | None = None, **changes: Any) -> "Recipe":
        """A recipe with the changes that are not None. Any limit replaces the recipe's own."""
        if name not in RECIPES:
            raise WaterPerceptionError(f"unknown recipe {name!r}: use {', '.join(RECIPES)}")
        given = {key: value for key, value in changes.items() if value is not None}
        if "crop" in given and RECIPES[name].whole_images:
            raise WaterPerceptionError(
                f"recipe {name} takes whole images: use --image-size, not --crop"
            )
        if start == IMAGENET and given.get("imagenet"):
            raise WaterPerceptionError(
                "imagenet is a setting for a skimmer that was trained from imagenet, not for a new one"
            )
        limits = dict.fromkeys(("minutes", "steps", "epochs"))
        defaults: dict[str, Any] = limits if limits.keys() & given else {}
        if start:
            defaults |= (FROM_IMAGENET if start == IMAGENET else FROM_MODEL).get(name, {})
        return replace(RECIPES[name], **defaults | given)

    def progress(self, steps: int, seconds: float, images: int) -> float:
        """The share of the run that is done. An epoch has a crop or a mosaic for each image."""
        done = [
            (seconds / 60, self.minutes),
            (steps, self.steps),
            (steps / math.ceil(images / self.batch), self.epochs),
        ]
        return min(1, max(part / whole for part, whole in done if whole))


# What the papers leave unsaid is as in Ultralytics, which both trained with.
_ULTRALYTICS = Recipe(
    epochs=100,
    whole_images=True,
    mosaic=90 / 100,
    small_boxes=False,
    accumulate_to=64,
    sgd=True,
    final_rate=0.01,
    warm_up=3 / 100,
    weight_decay=0.0005,
)
RECIPES = {
    "crops": Recipe(minutes=20),
    "skimmer": Recipe(
        minutes=20, wide=0.25, paste=0.5, drawn=0.7, stranded=0.2, shores=0.22, mining=0.15
    ),
    "improved-paper": replace(
        _ULTRALYTICS,
        epochs=200,
        mosaic=190 / 200,
        warm_up=3 / 200,
        learning_rate=0.01,
        momentum=0.937,
    ),
    "aplight-paper": replace(_ULTRALYTICS, learning_rate=0.001, momentum=0.9),
}
