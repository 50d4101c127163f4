"""Training batches as both papers made them: whole images through Ultralytics' default augmentation."""

import math
import random
from collections.abc import Sequence
from typing import Any, ClassVar, cast

import cv2
import numpy as np

import water_perception.models  # noqa: F401
from water_perception.training.recipe import Recipe
from water_perception.training.samples import Sample
from water_perception.training.store import Batch, Store, collate

# isort: split
from ultralytics.cfg import get_cfg  # After `models` set it offline.
from ultralytics.data.augment import v8_transforms
from ultralytics.utils.instance import Instances


class Mosaics:
    """Every image once an epoch. Ultralytics' own data set class would write beside the labels."""

    cache = "ram"
    data: ClassVar[dict] = {}

    def __init__(self, sets: Sequence[Sequence[Sample]], recipe: Recipe) -> None:
        self._store = Store([sample for each in sets for sample in each], recipe.image_size)
        self._recipe = recipe
        self._transforms = [
            v8_transforms(self, recipe.image_size, cast(Any, get_cfg(overrides={"mosaic": chance})))
            for chance in (0.0, 1.0)
        ]

    def __len__(self) -> int:
        return len(self._store.samples)

    def __getitem__(self, place: tuple[int, float]) -> Batch:
        """The batch for a step, at a share of the run."""
        (step, progress), recipe = place, self._recipe
        epoch, number = divmod(step, math.ceil(len(self) / recipe.batch))
        order = np.random.default_rng([recipe.seed, epoch]).permutation(len(self))
        random.seed(f"{recipe.seed} {step}")  # The transforms draw from the global generators.
        np.random.seed(random.getrandbits(32))
        transform, squares = self._transforms[progress < recipe.mosaic], []
        for index in order[number * recipe.batch :][: recipe.batch]:
            made = transform(self.get_image_and_label(index))
            made["instances"].convert_bbox("xyxy")
            made["instances"].denormalize(recipe.image_size, recipe.image_size)
            squares.append((made["img"], np.column_stack([made["cls"], made["instances"].bboxes])))
        return collate(squares)

    def get_image_and_label(self, index: int) -> dict[str, Any]:
        """What Ultralytics' transforms ask of a data set."""
        sample, image = self._store.samples[index], self._store.image(index)
        scale = self._recipe.image_size / max(image.shape)
        image = cv2.resize(image, [max(1, round(side * scale)) for side in image.shape[1::-1]])
        outlines = np.zeros((0, 1000, 2), np.float32)
        return {
            "img": image,
            "im_file": str(sample.image),
            "ori_shape": image.shape[:2],
            "resized_shape": image.shape[:2],
            "cls": sample.class_id[:, None].astype(np.float32),
            "instances": Instances(sample.boxes.copy(), outlines, bbox_format="xyxy"),
        }
