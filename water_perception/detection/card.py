"""A model folder: its card and the names of its files."""

from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any

import yaml

from water_perception.detection.architecture import Architecture
from water_perception.errors import ModelError, first_line
from water_perception.files import replace_file

FORMAT = 2
"""Format 1 is the same without the architecture's ``base``, which was always yolov8n."""
CARD = "card.yaml"
WEIGHTS = "weights.safetensors"
FLOAT_GRAPH = "float.xml"
INT8_GRAPH = "int8.xml"

TOLERANCE = 0.01
"""The mAP50-95 that a faster precision may lose against float32 and still be chosen."""
UNTUNED_CONFIDENCE = 0.25


@dataclass(frozen=True, kw_only=True)
class Card:
    """What a model is, how it came about and how well it does."""

    classes: list[str]
    image_size: int
    """The longer side of the network's input, in pixels."""
    confidence: float = UNTUNED_CONFIDENCE
    architecture: Architecture | None = None
    """None for an Ultralytics file."""
    precisions: dict[str, float] = field(default_factory=dict)
    """Validation mAP50-95 at each CPU precision that was measured."""
    scores: dict[str, Any] = field(default_factory=dict)
    training: dict[str, Any] = field(default_factory=dict)
    credits: list[str] = field(default_factory=list)
    licence: str = "AGPL-3.0-only"
    limits: list[str] = field(default_factory=list)

    def __post_init__(self) -> None:
        names = self.classes
        if not (isinstance(names, list) and names and all(isinstance(name, str) for name in names)):
            raise ValueError("classes must be a list of names")
        if not (isinstance(self.image_size, int) and 0 <= self.confidence <= 1):
            raise ValueError("image_size must be a whole number, and confidence from 0 to 1")

    @property
    def squeezed(self) -> bool:
        """Other networks than skimmer get Ultralytics' letterbox, so that their results compare."""
        return self.architecture is not None and self.architecture.base == "skimmer"

    def holds_at(self, precision: str) -> bool:
        """Whether the model was measured at this precision and stayed close to float32."""
        measured = self.precisions
        return precision in measured and measured[precision] >= measured["float32"] - TOLERANCE

    @classmethod
    def read(cls, folder: Path) -> "Card":
        path = folder / CARD
        try:
            content = dict(yaml.safe_load(path.read_bytes()))
            version = content.pop("format")
            if version not in (1, FORMAT):
                raise ModelError(
                    f"{path} has format {version} and this release reads up to {FORMAT}: "
                    "upgrade water_perception"
                )
            switches: dict[str, Any] = {
                name: tuple(value) if isinstance(value, list) else value
                for name, value in dict(content.pop("architecture")).items()
            }
            return cls(**content, architecture=Architecture(**switches))
        except FileNotFoundError as error:
            raise ModelError(f"{folder} has no {CARD}: name a folder that train wrote") from error
        except (OSError, yaml.YAMLError, KeyError, TypeError, ValueError) as error:
            raise ModelError(
                f"{path} is not a valid card ({type(error).__name__}: {first_line(error)}): "
                "mend it or copy the model folder again"
            ) from error

    def write(self, folder: Path) -> None:
        content = {"format": FORMAT, **asdict(self)}
        text = yaml.safe_dump(content, sort_keys=False, allow_unicode=True, width=100)
        replace_file(folder / CARD, text.encode())
