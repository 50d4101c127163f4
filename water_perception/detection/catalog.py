"""From what a user calls a model to a path that is safe to load."""

from pathlib import Path

from water_perception.detection.card import CARD
from water_perception.errors import ModelError

DEFAULT_MODEL = "skimmer"
IMAGENET = "imagenet"
"""No model, but what training may start from in place of one."""
SHIPPED = Path(__file__).parent.parent / "weights"


def shipped_names() -> list[str]:
    return sorted(card.parent.name for card in SHIPPED.glob(f"*/{CARD}"))


def locate(model: str | Path | None, *, trust: bool) -> Path:
    """The model's folder, ``.onnx`` or ``.pt``. A shipped name wins over a folder of that name."""
    model = model or DEFAULT_MODEL
    if model in shipped_names():
        return SHIPPED / model
    path = Path(model).expanduser()
    if not path.exists():
        raise ModelError(
            f"there is no model {str(model)!r}: use {', '.join(shipped_names())}, "
            "a folder that train wrote, or an Ultralytics .pt or .onnx file"
        )
    if path.is_file() and path.suffix not in (".pt", ".onnx"):
        raise ModelError(f"{path} is not a .pt or .onnx file: if train wrote it, name its folder")
    if path.is_file() and path.suffix == ".pt" and not trust:
        raise ModelError(
            f"{path} is a pickle, which can run any code as it loads: if you trust where it came "
            "from, set trust_model (--trust-model); otherwise ask for an .onnx export"
        )
    return path
