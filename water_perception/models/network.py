"""YOLOv8n with the switches of an Architecture applied."""

from collections.abc import Sequence
from copy import deepcopy
from pathlib import Path
from typing import Any

from safetensors import SafetensorError
from safetensors.torch import load_file, save
from torch import nn
from ultralytics.nn.tasks import DetectionModel, yaml_model_load
from ultralytics.utils.torch_utils import get_flops, initialize_weights

from water_perception.detection.architecture import NECK_BLOCKS, Architecture
from water_perception.errors import ModelError, first_line
from water_perception.models.asff import ASFFDetect
from water_perception.models.blocks import UIB, GSConv, RFABottleneck, VoVGSCSP
from water_perception.models.losses import detection_loss

FIRST_NECK_LAYER = 10


class Network(DetectionModel):
    """Ultralytics' parser takes no new blocks, so this builds its stock skeleton and swaps layers."""

    model: Any

    def __init__(self, architecture: Architecture, classes: Sequence[str]) -> None:
        skeleton = yaml_model_load("yolov8n-p2.yaml" if architecture.asff else "yolov8n.yaml")
        if not architecture.asff:
            skeleton["head"][-1][0] = list(architecture.taps)
        super().__init__(skeleton, nc=len(classes), verbose=False)
        self.architecture = architecture
        self.names = dict(enumerate(classes))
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
            self._swap(layers[-1], ASFFDetect(len(classes), widths, self.stride))
        initialize_weights(self)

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

    def init_criterion(self) -> Any:
        return detection_loss(self, self.architecture.box_loss)

    def counts(self) -> tuple[int, float]:
        """Parameters, and GFLOPs at 640x640, as the network's paper counts them."""
        counted = deepcopy(self).fuse(verbose=False) if self.architecture.counted_fused else self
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
