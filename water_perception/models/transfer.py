"""A network to train, with whatever fits it from a trained one."""

import logging
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from water_perception.classes import match_class
from water_perception.detection.architecture import ARCHITECTURES, Architecture
from water_perception.detection.card import Card
from water_perception.detection.catalog import IMAGENET, locate
from water_perception.errors import ModelError
from water_perception.models.loading import load_model
from water_perception.models.network import Network
from water_perception.models.skimmer import CREDIT, PRETRAINED, load_pretrained

log = logging.getLogger(__name__)

DEFAULT_ARCHITECTURE = "improved"
LEAST_SHARE = 0.15
"""Of the new network's weights. Unrelated networks share a few shapes by chance."""


def new_network(
    arch: str | None,
    classes: list[str],
    start: str | None,
    *,
    trust: bool,
    small_boxes: bool = False,
) -> tuple[Network, Card]:
    """The network, and a card that credits its start. Without a name it is of the start's kind."""

    def untrained(architecture: Architecture, **facts: Any) -> tuple[Network, Card]:
        network = Network(architecture, classes)
        if small_boxes:
            network.start_with_small_boxes()
        return network, Card(classes=classes, image_size=0, architecture=architecture, **facts)

    if start is None:
        return untrained(Architecture.parse(arch or DEFAULT_ARCHITECTURE))
    if start == IMAGENET:
        if (architecture := Architecture.parse(arch or "skimmer")).base != "skimmer":
            raise ModelError(
                f"--from {IMAGENET} is skimmer's backbone: for {arch}, start from a model"
            )
        network, card = untrained(
            architecture, credits=[CREDIT], training={"from": {"model": PRETRAINED}}
        )
        load_pretrained(network.model)
        return network, card
    path = locate(start, trust=trust)
    if path.suffix == ".onnx" and path.is_file():
        raise ModelError(f"{path} cannot be trained further: give --from its .pt or model folder")
    source, known = load_model(path)
    architecture = (
        Architecture.parse(arch) if arch else known.architecture or _kind_of(source, path)
    )
    network, card = untrained(architecture, credits=known.credits)
    share = transfer(source, known.classes, network, classes)
    if share < LEAST_SHARE:
        raise ModelError(
            f"only {share:.0%} of the weights of {arch} are in {path.name}: "
            "start from a model of its family and size, or leave --arch out"
        )
    log.info("%.0f%% of the weights come from %s", 100 * share, path.name)
    card.training["from"] = {"model": path.name, "share": round(share, 3), **known.training}
    return network, card


def transfer(source: Any, known: Sequence[str], network: Network, classes: Sequence[str]) -> float:
    """Copy each tensor whose name and shape fit, and return their share of the weights.

    Class outputs go by name: a known class keeps its own, a kind of litter starts from ``debris``.
    """
    theirs, copied = source.state_dict(), set[str]()
    head = f"model.{len(network.model) - 1}."
    their_head = f"model.{len(source.model) - 1}."
    outputs = tuple(
        f"{head}cv3.{level}.{len(each) - 1}." for level, each in enumerate(network.model[-1].cv3)
    )
    for name, ours in network.state_dict().items():
        value = theirs.get(name.replace(head, their_head))
        if value is None or value.shape[1:] != ours.shape[1:]:
            continue
        if name.startswith(outputs):
            if name.replace(".bias", ".weight") in {name, *copied}:
                for row, each in enumerate(classes):
                    if (old := match_class(each, known)) is not None:
                        ours[row] = value[old]
                copied.add(name)
        elif value.shape == ours.shape:
            ours.copy_(value)
            copied.add(name)
    sizes = {name: parameter.numel() for name, parameter in network.named_parameters()}
    return sum(sizes.get(name, 0) for name in copied) / sum(sizes.values())


def _kind_of(stock: Any, path: Path) -> Architecture:
    name = Path(stock.yaml.get("yaml_file") or path).stem.removesuffix("u")
    if name not in ARCHITECTURES:
        raise ModelError(f"{path} does not say which network it is: name it with --arch")
    return ARCHITECTURES[name]
