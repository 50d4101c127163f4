"""The choice between a GPU and the CPU, for detection and training alike."""

import logging
import re
from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

from water_perception.errors import DeviceError, first_line

if TYPE_CHECKING:
    import torch

log = logging.getLogger(__name__)
T = TypeVar("T")

GPU_DEVICE_FILES = ("/dev/nvidiactl", "/dev/nvgpu", "/dev/nvhost-gpu", "/dev/dxg")
"""A desktop driver, two generations of Jetson, and WSL. Without any, torch is never imported."""


def gpu_present() -> bool:
    return any(Path(name).exists() for name in GPU_DEVICE_FILES)


def on_best_device(device: str, with_torch: Callable[[str], T], on_cpu: Callable[[], T]) -> T:
    """Make something for the device. ``auto`` takes a GPU that works and warns of one that fails."""
    if not re.fullmatch(r"auto|cpu|cuda(:\d+)?|torch-cpu", device):
        raise DeviceError(f"unknown device {device!r}: use auto, cpu, cuda, cuda:N or torch-cpu")
    present = gpu_present()
    if device.startswith("cuda") and not present:
        raise DeviceError(f"device {device} needs an NVIDIA GPU and there is none: use cpu or auto")
    if device not in ("auto", "cpu"):
        return with_torch(device)
    if device == "auto" and present:
        try:
            return with_torch("cuda")
        except DeviceError as error:
            log.warning("This machine has a GPU, but the CPU will be used: %s", error)
    return on_cpu()


def torch_device(name: str) -> "torch.device":
    """The device with its index filled in, once it has run a kernel."""
    import torch

    try:
        return torch.ones(1, device=name.removeprefix("torch-")).add(1).device
    except (RuntimeError, AssertionError) as error:
        raise DeviceError(
            f"torch {torch.__version__} cannot use {name} ({first_line(error)}): "
            "install the build of torch that fits this GPU and driver, or use device cpu"
        ) from error
