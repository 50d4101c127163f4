"""Pretrained networks, which timm downloads from Hugging Face once."""

from typing import Any

import torch
from torch import Tensor

from water_perception.errors import ModelError, first_line, needs_extra


def pretrained(name: str, remedy: str, **options: Any) -> Any:
    """The network, fixed. ``remedy`` says how to do without it."""
    with needs_extra("train", name):
        import timm
    try:
        return timm.create_model(name, pretrained=True, **options).eval().requires_grad_(False)
    except Exception as error:  # Each release of the hub's client has errors of its own.
        raise ModelError(
            f"cannot download {name} ({first_line(error)}): go online, or {remedy}"
        ) from error


def colour_statistics(network: Any) -> Tensor:
    """The mean and the spread by which it wants RGB from 0 to 1 normalised, each (1, 3, 1, 1)."""
    return torch.tensor([network.pretrained_cfg[key] for key in ("mean", "std")]).view(
        2, 1, 3, 1, 1
    )
