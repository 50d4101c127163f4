"""One model from the mean of several: it costs nothing to run, and often beats each of them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any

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
    histories = [(each.name, card.training) for each, card in zip(folders, cards, strict=True)]
    return networks[0], replace(
        cards[0],
        confidence=UNTUNED_CONFIDENCE,
        precisions={},
        scores={},
        training={"blend": [*_told_once(histories)]},
        credits=list(dict.fromkeys(line for card in cards for line in card.credits)),
        limits=list(dict.fromkeys(line for card in cards for line in card.limits)),
    )


def _told_once(histories: Sequence[tuple[str, dict[str, Any]]]) -> Iterator[dict[str, Any]]:
    """A start that the parts share is told in one place, or each blend would multiply the card."""
    told = [*histories]
    for name, training in histories:
        before = dict(training.get("from", {}))
        start = {key: before.pop(key) for key in ("model", "share") if key in before}
        if place := next((where for where, each in told if before and each == before), None):
            yield {"model": name, **training, "from": start | {"same_as": place}}
        else:
            told.append((f"the start of {name}", before))
            yield {"model": name, **training}


def _neck(network: Network) -> torch.Tensor:
    """Its kernels in a row. The backbone is left out, since unrelated runs may share a pretrained one."""
    layers = network.model[network.backbone_layers : -1]
    return torch.cat([each.flatten() for each in layers.parameters() if each.ndim > 1])
