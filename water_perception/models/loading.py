"""Networks to and from model folders, and from Ultralytics checkpoints."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np
import torch
from torch import Tensor, nn
from ultralytics.nn.modules import Detect
from ultralytics.nn.tasks import load_checkpoint

from water_perception.detection.card import WEIGHTS, Card
from water_perception.errors import ModelError, first_line
from water_perception.files import replace_file
from water_perception.models.network import Network


def load_model(path: Path) -> tuple[Any, Card]:
    """A float32 network in evaluation mode. A ``.pt`` runs code, so the caller must trust it."""
    if path.is_dir():
        card = Card.read(path)
        assert card.architecture is not None
        network = Network(card.architecture, card.classes)
        network.load_weights(path / WEIGHTS)
        return network.eval(), card
    try:
        # Ultralytics rewrites some paths, as of yolov5n.pt, and downloads what it then misses.
        with TemporaryDirectory() as scratch:
            (link := Path(scratch, "model.pt")).symlink_to(path.resolve())
            stock, _ = load_checkpoint(str(link))
    except Exception as error:  # Unpickling raises whatever the file's content leads it to.
        raise ModelError(
            f"{path} is not a usable Ultralytics checkpoint ({first_line(error)}): "
            "copy it again, or export it to .onnx where it was trained"
        ) from error
    if stock.task != "detect" or not isinstance(stock.model[-1], Detect):
        raise ModelError(f"{path} is not a YOLO box detector: use a model of the task 'detect'")
    names = [str(stock.names[index]) for index in range(len(stock.names))]
    return stock, Card(classes=names, image_size=int(torch.tensor(stock.args["imgsz"]).max()))


def save_model(folder: Path, network: Network, card: Card) -> None:
    replace_file(folder / WEIGHTS, network.weights_as_bytes())
    card.write(folder)


def as_input(bgr: np.ndarray) -> Tensor:
    """An image as networks take it in training: a batch of one, in RGB from 0 to 1."""
    return torch.from_numpy(bgr).flip(2).permute(2, 0, 1)[None] / 255


class UltralyticsDetector(nn.Module):
    """A user's own network: BGR from 0 to 255 in, its usual output for one image out."""

    def __init__(self, network: Any) -> None:
        super().__init__()
        self.network = network.fuse(verbose=False)
        self.final = bool(network.end2end)
        self._grids: dict[torch.Size, tuple[Tensor, Tensor]] = {}

    def forward(self, bgr: Tensor) -> Tensor:
        # The head keeps one grid and frees it when the shape changes, but a CUDA graph goes on
        # reading the grid that it was captured with. So each shape's grid is kept alive here.
        output = self.network(bgr.flip(1) / 255)[0][0]
        head = self.network.model[-1]
        self._grids[bgr.shape] = head.anchors, head.strides
        return output.float()
