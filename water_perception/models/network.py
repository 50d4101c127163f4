"""The network that an Architecture names."""

import re
from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

import torch
from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn
from ultralytics.nn.tasks import DetectionModel, guess_model_scale
from ultralytics.utils import ROOT, YAML
from ultralytics.utils.torch_utils import get_flops, initialize_weights

from water_perception.detection.architecture import NECK_BLOCKS, STOCK_TAPS, Architecture
from water_perception.errors import ModelError, first_line
from water_perception.models.asff import ASFFDetect
from water_perception.models.blocks import UIB, GSConv, RFABottleneck, VoVGSCSP
from water_perception.models.losses import detection_loss
from water_perception.models.skimmer import BACKBONE_LAYERS, skimmer_layers

FIRST_NECK_LAYER = 10


def stock_skeleton(name: str) -> dict[str, Any]:
    """Ultralytics' own file. Its loader prefers one in the working folder, and runs parts of that."""
    files = {each.stem: each for each in (ROOT / "cfg/models").glob("*/*.yaml")}
    file = files.get(name) or files[re.sub(r"(?<=\d)[nslmx]", "", name)]
    return {**YAML.load(file), "scale": guess_model_scale(name), "yaml_file": f"{name}.yaml"}


class Network(DetectionModel):
    """Ultralytics' parser takes no new blocks, so this builds its stock skeleton and swaps layers."""

    model: Any

    def __init__(self, architecture: Architecture, classes: Sequence[str]) -> None:
        if architecture.base == "skimmer":
            self._build_skimmer(len(classes))
        else:
            self._build_stock(architecture, len(classes))
        self.architecture = architecture
        self.names = dict(enumerate(classes))
        initialize_weights(self)

    @property
    def backbone_layers(self) -> int:
        return len(self.yaml["backbone"]) if "backbone" in self.yaml else BACKBONE_LAYERS

    def _build_skimmer(self, classes: int) -> None:
        nn.Module.__init__(self)
        layers = skimmer_layers(classes)
        for index, (layer, sources) in enumerate(layers):
            layer.i, layer.f, layer.type = index, sources, type(layer).__name__
        self.model = nn.Sequential(*(layer for layer, _ in layers))
        self.yaml: dict[str, Any] = {"channels": 3}
        self.save, self.stride = (
            list(range(len(layers))),
            self.model[-1].stride,
        )

    def _build_stock(self, architecture: Architecture, classes: int) -> None:
        skeleton = stock_skeleton(architecture.base + "-p2" * architecture.asff)
        if architecture.taps != STOCK_TAPS:
            skeleton["head"][-1][0] = list(architecture.taps)
        super().__init__(skeleton, nc=classes, verbose=False)
        # A second head that needs no suppression does not train the rest, and we suppress anyway.
        self.model[-1].one2one_cv2 = self.model[-1].one2one_cv3 = None
        layers = self.model
        if architecture.rfaconv:
            layers[2].m = nn.ModuleList([RFABottleneck(layers[2].c)])
        for position in architecture.uib:
            block = layers[NECK_BLOCKS[position - 1]]
            block.m = nn.ModuleList([UIB(block.c)])
        if architecture.slim_neck:
            self._slim_the_neck()
        if architecture.asff:
            widths = [branch[0].conv.in_channels for branch in layers[-1].cv2]
            self._swap(layers[-1], ASFFDetect(classes, widths, self.stride))

    def _slim_the_neck(self) -> None:
        for layer in self.model[FIRST_NECK_LAYER:]:
            if layer.type.endswith(".C2f"):
                self._swap(layer, VoVGSCSP(layer.cv1.conv.in_channels, layer.cv2.conv.out_channels))
            elif layer.type.endswith(".Conv"):
                self._swap(layer, GSConv(layer.conv.in_channels, layer.conv.out_channels, 3, 2))

    def _swap(self, old: Any, new: Any) -> None:
        new.i, new.f, new.type = old.i, old.f, type(new).__name__
        new.np = sum(parameter.numel() for parameter in new.parameters())
        self.model[old.i] = new

    def start_with_small_boxes(self) -> None:
        """YOLOv8 starts at boxes 15 cells across, which overlap small litter too little to learn it."""
        head = self.model[-1]
        for branch in head.cv2 if head.reg_max > 1 else ():
            branch[-1].bias.data[:] = -torch.arange(head.reg_max).repeat(4)

    def init_criterion(self) -> Any:
        return detection_loss(self, self.architecture.box_loss)

    def counts(self, *, fused: bool | None = None) -> tuple[int, float]:
        """Parameters, and GFLOPs at 640x640: by default, as the network's paper counts them."""
        fused = self.architecture.counted_fused if fused is None else fused
        counted = deepcopy(self).fuse(verbose=False) if fused else self
        return sum(parameter.numel() for parameter in self.parameters()), get_flops(counted, 640)

    def weights_as_bytes(self) -> bytes:
        """The weights in half precision, as the content of a safetensors file."""
        state = {
            name: (value.half() if value.is_floating_point() else value).cpu().contiguous()
            for name, value in self.state_dict().items()
        }
        return save(state)

    def load_weights(self, path: Path) -> None:
        try:
            self.load_state_dict(load_file(path))
        except (OSError, RuntimeError, SafetensorError) as error:
            raise ModelError(
                f"{path} is damaged or does not fit its card ({first_line(error)}): "
                "copy the whole model folder again"
            ) from error
