"""What a training run was asked to do. It is kept in the run's folder until the run is finished."""

import hashlib
import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass, field, replace
from pathlib import Path
from typing import Any

from water_perception.classes import DEBRIS, merge_classes
from water_perception.errors import DataError, WaterPerceptionError, first_line
from water_perception.files import replace_file
from water_perception.limits import check_range
from water_perception.training.datasets import Dataset, open_datasets
from water_perception.training.duplicates import warn_of_duplicates
from water_perception.training.recipe import Recipe
from water_perception.training.samples import Sample, any_box

FORMAT = 1
PLAN = "plan.json"
WEIGHTS = 0.001, 1000


@dataclass(frozen=True, kw_only=True)
class Plan:
    data: list[str]
    arch: str | None
    """None takes the architecture of ``start``."""
    recipe: Recipe
    start: str | None = None
    """The model whose weights the run starts from."""
    weights: list[float] = field(default_factory=list)
    """A factor on each set's share of the crops, in the order of ``data``. Empty is all ones."""
    trust_model: bool = False
    one_class: bool = False
    credits: list[str] = field(default_factory=list)
    command: str = ""
    digest: str = ""
    """Of the data that it was started on."""
    options: dict[str, Any] = field(default_factory=dict)
    """What the command needs besides, to go on."""

    def __post_init__(self) -> None:
        if self.weights and self.recipe.whole_images:
            raise WaterPerceptionError(
                "this recipe shows each image once an epoch: leave --weight out"
            )
        for weight in self.weights:
            check_range("a set's weight", weight, *WEIGHTS)

    def bound_to(self, material: "Material") -> "Plan":
        """The plan with its data's digest. A run that was started may go on only with the same data."""
        if self.digest not in ("", digest := material.digest()):
            raise DataError(
                "this is not the data that the run was started on: put that back, or start a new run"
            )
        return replace(self, digest=digest)

    def write(self, folder: Path) -> None:
        replace_file(
            folder / PLAN, json.dumps({"format": FORMAT, **asdict(self)}, indent=1).encode()
        )

    @classmethod
    def read(cls, folder: Path) -> "Plan":
        try:
            content = json.loads((folder / PLAN).read_bytes())
            if content.pop("format") != FORMAT:
                raise ValueError("a later release wrote it")
            return cls(**content | {"recipe": Recipe(**content["recipe"])})
        except FileNotFoundError as error:
            raise WaterPerceptionError(
                f"{folder} has no {PLAN}, so it holds no unfinished run: "
                "to train a finished model further, use --from"
            ) from error
        except (ValueError, KeyError, TypeError) as error:
            raise WaterPerceptionError(
                f"{folder / PLAN} cannot be read ({first_line(error)}): upgrade, or start a new run"
            ) from error


class Material:
    """A plan's data, read and checked, so that a bad label stops the run now and not at its end."""

    def __init__(self, plan: Plan) -> None:
        self.datasets = open_datasets(
            [*map(Path, plan.data)], one_class=plan.one_class, with_val=True
        )
        used = [dataset for dataset in self.datasets if dataset.training_split]
        if not used:
            raise DataError("none of these data sets has a train split: add 'train' to a data.yaml")
        self.classes = (
            [DEBRIS] if plan.one_class else merge_classes([each.classes for each in used])
        )
        self.train = {each.name: each.samples("train", self.classes) for each in used}
        weights = dict(zip(self.datasets, plan.weights, strict=False))
        self.weights = [weights.get(each, 1) for each in used]
        self.val, self.test = (
            [sample for each in self.having(split) for sample in each.samples(split, self.classes)]
            for split in ("val", "test")
        )
        self.images = sum(map(len, self.train.values()))
        if not any(map(any_box, self.train.values())):
            raise DataError("the train split has no labelled box: check its labels")

    def having(self, split: str) -> list[Dataset]:
        return [dataset for dataset in self.datasets if split in dataset.splits]

    def warn_of_duplicates(self) -> None:
        train = [sample for each in self.train.values() for sample in each]
        splits: dict[str, Sequence[Sample]] = {"train": train, "val": self.val, "test": self.test}
        warn_of_duplicates({name: [s.image for s in each] for name, each in splits.items() if each})

    def digest(self) -> str:
        """Changes when the training images' names or labels do."""
        digest = hashlib.sha256(repr(self.classes).encode())
        for sample in (sample for each in self.train.values() for sample in each):
            digest.update(
                ascii((sample.image.name, sample.boxes.tolist(), sample.class_id.tolist())).encode()
            )
        return digest.hexdigest()
