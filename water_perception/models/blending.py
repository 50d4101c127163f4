"""One model from the mean of several: it costs nothing to run, and often beats each of them."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import torch

from water_perception.detection.card import UNTUNED_CONFIDENCE, Card
from water_perception.errors import ModelError
from water_perception.models.loading import load_model
from water_perception.models.network import Network

LEAST_LIKENESS = 0.5
"""The cosine between two networks' kernels, below which their channels mean different things."""


def blend(folders: Sequence[Path]) -> tuple[Network, Card]:
    """The mean of the folders' weights, and a card that keeps how each was trained."""
    networks, cards = zip(*map(load_model, folders), strict=True)
    for folder, network, card in zip(folders[1:], networks[1:], cards[1:], strict=True):
        pair = f"{folders[0].name} and {folder.name}"
        for key in "architecture", "classes", "image_size":
            if getattr(card, key) != getattr(cards[0], key):
                raise ModelError(f"{pair} differ in {key}: blend models of one kind")
        if torch.cosine_similarity(_neck(networks[0]), _neck(network), 0) < LEAST_LIKENESS:
            raise ModelError(f"{pair} are unrelated: blend models that were trained --from one")
    for values in zip(*(each.state_dict().values() for each in networks), strict=True):
        if values[0].is_floating_point():
            values[0].copy_(torch.stack(values).mean(0))
    parts = [
        {"model": each.name, **card.training} for each, card in zip(folders, cards, strict=True)
    ]
    return networks[0], replace(
        cards[0],
        confidence=UNTUNED_CONFIDENCE,
        precisions={},
        scores={},
        training={"blend": parts},
        credits=list(dict.fromkeys(line for card in cards for line in card.credits)),
        limits=list(dict.fromkeys(line for card in cards for line in card.limits)),
    )


def _neck(network: Network) -> torch.Tensor:
    """Its kernels in a row. The backbone is left out, since unrelated runs may share a pretrained one."""
    layers = network.model[network.backbone_layers : -1]
    return torch.cat([each.flatten() for each in layers.parameters() if each.ndim > 1])
