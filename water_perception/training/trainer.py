"""One step of training after another, and the state that lets them go on after a kill."""

import itertools
import os
from collections.abc import Callable, Iterator, Sequence
from typing import Any

import cv2
import torch
from torch.utils.data import DataLoader

from water_perception.background import read_ahead
from water_perception.errors import WaterPerceptionError
from water_perception.models.network import Network
from water_perception.process import keep_freed_memory
from water_perception.training.crops import Crops
from water_perception.training.mosaics import Mosaics
from water_perception.training.optimizer import Anchor, make_optimizer, schedule
from water_perception.training.recipe import Recipe
from water_perception.training.samples import Sample
from water_perception.training.shortcuts import take_shortcuts
from water_perception.training.store import Batch
from water_perception.training.teacher import Teacher

# isort: split
from ultralytics.utils.torch_utils import ModelEMA  # After `models` set it offline.

MOST_WORKERS = 16


class Trainer:
    """Fits a network, and keeps a moving average of its weights."""

    def __init__(self, network: Network, recipe: Recipe, device: torch.device) -> None:
        keep_freed_memory(2000)
        self.steps = 0
        self._recipe, self._device, self._waiting = recipe, device, 0
        self._network = network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        if recipe.frozen >= len(network.model):
            raise WaterPerceptionError(
                f"frozen is {recipe.frozen}: this network has {len(network.model)} layers"
            )
        network.model[: recipe.frozen].eval().requires_grad_(False)
        if recipe.fixed_norms:
            network.model[: network.backbone_layers].eval()
        self._loss = network.init_criterion()
        decay, tau = (0.9999, 2000) if recipe.sgd else (0.999, 500)
        self._average = ModelEMA(network, decay=decay, tau=tau)
        self._teacher = Teacher(network, device) if recipe.distil else None
        if device.type == "cpu":
            take_shortcuts(network)
        self._reader = self._teacher.reader if self._teacher else None
        self._optimizer = make_optimizer(network, recipe, self._reader)
        self._anchor = Anchor(network, recipe) if recipe.anchor else None
        self._bfloat16 = (
            torch.cuda.is_bf16_supported(including_emulation=False)
            if device.type == "cuda"
            else torch.cpu._is_avx512_bf16_supported()
        )

    @property
    def averaged(self) -> Network:
        return self._average.ema

    @property
    def between_updates(self) -> bool:
        """Whether no gradient is waiting, so that ``state`` is all there is."""
        return not self._waiting

    def batches(
        self,
        sets: Sequence[Sequence[Sample]],
        progress: Callable[[int], float],
        hard: Sequence[Sequence[float]],
        weights: Sequence[float],
    ) -> Iterator[Batch]:
        """The batches from this step on, made ahead. Each follows from the seed and its step alone."""
        recipe = self._recipe
        source: Any = (
            Mosaics(sets, recipe)
            if recipe.whole_images
            else Crops(sets, recipe, hard, weights, [*self._network.names.values()])
        )
        places = ((step, progress(step)) for step in itertools.count(self.steps))
        if self._device.type != "cuda":
            return read_ahead(source[place] for place in places)
        return in_processes(source, places, min(len(os.sched_getaffinity(0)) - 1, MOST_WORKERS))

    def step(self, batch: Batch, progress: float) -> torch.Tensor:
        """Learn from a batch. Returns its box, class and distribution losses."""
        batch = {key: value.to(self._device, non_blocking=True) for key, value in batch.items()}
        rgb = batch["img"].flip(3).permute(0, 3, 1, 2) / 255
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16):
            outputs = self._network(rgb)
            lesson = (
                self._recipe.distil * len(rgb) * self._teacher.loss(rgb) if self._teacher else 0
            )
        # The loss takes its pixel grid's type from these, and bfloat16 cannot count past 256.
        outputs = {
            "boxes": outputs["boxes"].float(),
            "scores": outputs["scores"].float(),
            "feats": [torch.empty(1, 1, *x.shape[2:], device=x.device) for x in outputs["feats"]],
        }
        losses = self._loss(outputs, batch)[0]
        # SGD's published rates are for a sum over the images.
        ((losses.sum() + lesson) / (1 if self._recipe.sgd else len(rgb))).backward()
        self.steps, self._waiting = self.steps + 1, self._waiting + 1
        rate, batches = schedule(self._optimizer, self._recipe, progress)
        if self._waiting >= batches:
            torch.nn.utils.clip_grad_norm_(self._network.parameters(), 10)
            self._optimizer.step()
            self._optimizer.zero_grad()
            if self._anchor:
                self._anchor.pull(rate)
            self._average.update(self._network)
            self._waiting = 0
        return losses.detach() / len(rgb)

    def state(self) -> dict[str, Any]:
        parts = {name: part.state_dict() for name, part in self._parts().items()}
        return {"steps": self.steps, "updates": self._average.updates, **parts}

    def restore(self, state: dict[str, Any]) -> None:
        self.steps, self._average.updates = state["steps"], state["updates"]
        for name, part in self._parts().items():
            part.load_state_dict(state[name])

    def _parts(self) -> dict[str, Any]:
        parts = {
            "network": self._network,
            "average": self.averaged,
            "optimizer": self._optimizer,
            "loss": self._loss.bbox_loss,
            "anchor": self._anchor,
            "reader": self._reader,
        }
        return {name: part for name, part in parts.items() if part is not None}


def in_processes(source: Any, places: Iterator[tuple[int, float]], workers: int) -> Iterator[Batch]:
    """One thread cannot make batches as fast as a GPU takes them."""
    pinned = torch.cuda.is_available()
    return iter(
        DataLoader(
            source,
            None,
            sampler=places,
            num_workers=workers,
            multiprocessing_context="fork" if workers else None,
            pin_memory=pinned,
            worker_init_fn=_one_thread,
        )
    )


def _one_thread(_worker: int) -> None:
    cv2.setNumThreads(0)
