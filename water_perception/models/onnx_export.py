"""Networks as ONNX, the way into OpenVINO."""

import io
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import onnx
import torch

from water_perception.detection.card import Card
from water_perception.detection.letterbox import STRIDE
from water_perception.files import replace_file
from water_perception.models.deployed import PortableDetector, SparseDetector
from water_perception.models.loading import load_model
from water_perception.models.network import Network


def export_sparse(network: Network) -> bytes:
    """One of our networks as the CPU runs it, for any input size."""
    example = torch.zeros(1, 64, 96, 3, dtype=torch.uint8), torch.tensor([0.0])
    axes = {"image": {1: "height", 2: "width"}}
    names = ["image", "confidence"], ["cells", "sides", "score"]
    return _trace(SparseDetector(network), example, *names, axes)


def export_checkpoint(checkpoint: Path, target: Path) -> None:
    """A trusted Ultralytics checkpoint, for any input size, with the metadata of its own exports.

    Ultralytics' exporter would write beside the checkpoint, in the user's folder.
    """
    network, card = load_model(checkpoint)
    network.fuse(verbose=False).set_head_attr(export=True, dynamic=True, format="onnx")
    example = (torch.zeros(1, 3, card.image_size, card.image_size),)
    traced = _trace(
        network, example, ["images"], ["output0"], {"images": {2: "height", 3: "width"}}
    )
    about = metadata(card, (card.image_size, card.image_size)) | {"end2end": bool(network.end2end)}
    replace_file(target, _described(traced, about))


def export_portable(module: PortableDetector, about: dict[str, Any]) -> bytes:
    example = (torch.zeros(1, 3, *module.size[::-1]),)
    return _described(_trace(module, example, ["images"], ["output0"], {}), about)


def metadata(card: Card, size: tuple[int, int]) -> dict[str, Any]:
    """What Ultralytics' exports say of themselves, and our threshold."""
    return {
        "task": "detect",
        "names": dict(enumerate(card.classes)),
        "imgsz": [size[1], size[0]],
        "stride": STRIDE,
        "batch": 1,
        "confidence": card.confidence,
    }


def _described(traced: bytes, about: dict[str, Any]) -> bytes:
    model = onnx.load_from_string(traced)
    onnx.helper.set_model_props(model, {key: str(value) for key, value in about.items()})
    return model.SerializeToString()


def _trace(
    module: Any, example: tuple, inputs: Sequence[str], outputs: Sequence[str], axes: dict
) -> bytes:
    # Tracing takes seconds where torch.export takes a minute, and allows shapes that follow the data.
    buffer: Any = io.BytesIO()
    with warnings.catch_warnings(), torch.no_grad():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            module,
            example,
            buffer,
            input_names=inputs,
            output_names=outputs,
            dynamic_axes=axes,
            opset_version=17,
            dynamo=False,
        )
    return buffer.getvalue()
