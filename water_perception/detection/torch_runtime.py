"""Inference with torch: on a GPU in half precision, replayed from a CUDA graph."""

from collections.abc import Callable
from functools import lru_cache, partial
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn

from water_perception.detection.boxes import Detections, from_cells, from_ultralytics
from water_perception.detection.devices import torch_device
from water_perception.detection.letterbox import GREY, Letterbox
from water_perception.detection.runtime import KEPT_SHAPES
from water_perception.models.deployed import DenseDetector
from water_perception.models.loading import UltralyticsDetector, load_model
from water_perception.models.network import Network


class TorchRuntime:
    """Uploads the frame as it is, and scales it on the device."""

    fixed_size: tuple[int, int] | None = None
    jobs = 1

    def __init__(self, model: Path, *, device: str, full: bool) -> None:
        self._device = torch_device(device)
        self.device, on_gpu = str(self._device), self._device.type == "cuda"
        self._dtype = torch.float16 if on_gpu and not full else torch.float32
        network, self.card = load_model(model)
        module = (
            DenseDetector(network) if isinstance(network, Network) else UltralyticsDetector(network)
        )
        self._module = module.to(self._device, self._dtype).to(memory_format=torch.channels_last)
        self._plan = lru_cache(KEPT_SHAPES)(partial(_plan, self._module, self._device, self._dtype))
        where = f"{torch.cuda.get_device_name(self._device)} (CUDA graph)" if on_gpu else "the CPU"
        self.name = f"torch {str(self._dtype).removeprefix('torch.')} on {where}"

    @torch.inference_mode()
    def candidates(self, bgr: np.ndarray, letterbox: Letterbox, confidence: float) -> Detections:
        canvas, run = self._plan(letterbox.canvas)
        frame = torch.from_numpy(np.require(bgr, requirements=["C", "W"])).to(self._device)
        pixels = frame[None].permute(0, 3, 1, 2).to(self._dtype)
        for size in letterbox.steps:
            pixels = nn.functional.interpolate(pixels, size[::-1], mode="bilinear")
        down, across = letterbox.window
        canvas.fill_(GREY)[..., down, across] = pixels
        output = run().cpu().numpy()
        if isinstance(self._module, UltralyticsDetector):
            return from_ultralytics(output, final=self._module.final, confidence=confidence)
        rows = output[output[:, -1] >= confidence]
        return from_cells(rows[:, :4], rows[:, 4:8], rows[:, -1])


def _plan(
    module: nn.Module, device: torch.device, dtype: torch.dtype, size: tuple[int, int]
) -> tuple[Tensor, Callable[[], Tensor]]:
    """An input of this size, and a call that runs the module on whatever that input then holds."""
    canvas = torch.zeros(1, size[1], size[0], 3, device=device, dtype=dtype).permute(0, 3, 1, 2)
    if device.type != "cuda":
        return canvas, partial(module, canvas)
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.device(device):
        stream = torch.cuda.Stream()
        stream.wait_stream(torch.cuda.current_stream())
        with torch.cuda.stream(stream):
            module(canvas)  # Libraries set themselves up on first use, which cannot be captured.
        with torch.cuda.graph(graph, stream=stream, capture_error_mode="thread_local"):
            output = module(canvas)

    def replay() -> Tensor:
        graph.replay()
        return output

    return canvas, replay
