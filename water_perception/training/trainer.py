"""The training loop."""

import logging
import os
import time
from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path

import torch
from torch.utils.data import DataLoader

from water_perception.detection.card import WEIGHTS, Card
from water_perception.detection.devices import on_best_device, torch_device
from water_perception.errors import DataError, WaterPerceptionError
from water_perception.files import replace_file
from water_perception.models.network import Network
from water_perception.progress import track
from water_perception.training.crops import Crops
from water_perception.training.datasets import Sample
from water_perception.training.recipe import Recipe

# isort: split
from ultralytics.utils.torch_utils import ModelEMA, get_cpu_info  # After `models` set it offline.

log = logging.getLogger(__name__)

WARM_UP = 0.03
FINAL_RATE = 0.02
CHECKPOINTS = 20


class Trainer:
    """Fits a new network to crops, and keeps a moving average of its weights in a model folder."""

    def __init__(
        self, card: Card, sets: Sequence[Sequence[Sample]], recipe: Recipe, device_name: str
    ) -> None:
        if not any(len(sample.boxes) for each in sets for sample in each):
            raise DataError("the train split has no labelled box: check its labels folder")
        assert card.architecture is not None
        device = on_best_device(device_name, torch_device, lambda: torch.device("cpu"))
        torch.manual_seed(recipe.seed)
        self._card, self._recipe, self._device = card, recipe, device
        on_gpu = device.type == "cuda"
        crops = Crops(
            sets,
            image_size=recipe.image_size,
            crop=recipe.crop,
            batch=recipe.batch,
            seed=recipe.seed,
        )
        workers = len(os.sched_getaffinity(0)) - 1 if on_gpu else 0
        self._batches = iter(
            DataLoader(crops, None, num_workers=min(workers, 16), pin_memory=on_gpu)
        )
        network = Network(card.architecture, card.classes)
        self._network = network.to(device, memory_format=torch.channels_last).train()  # type: ignore[call-overload]
        self._loss = network.init_criterion()
        self._average = ModelEMA(network, decay=0.999, tau=500)
        trained = [each for each in network.parameters() if each.requires_grad]
        groups = [
            {"params": [p for p in trained if p.ndim > 1], "weight_decay": recipe.weight_decay},
            {"params": [p for p in trained if p.ndim <= 1], "weight_decay": 0},
        ]
        self._optimizer = torch.optim.AdamW(groups, betas=(0.9, 0.99), fused=True)
        self._bfloat16 = (
            torch.cuda.is_bf16_supported(including_emulation=False)
            if on_gpu
            else torch.cpu._is_avx512_bf16_supported()
        )

    def run(self, folder: Path) -> None:
        """Train to the end. The folder holds the latest weights from the first checkpoint on."""
        steps, started, progress = 0, time.monotonic(), 0.0
        for checkpoint in track(range(1, CHECKPOINTS + 1), "training"):
            losses = []
            while progress < checkpoint / CHECKPOINTS:
                losses.append(self._step(progress))
                steps += 1
                progress = self._recipe.progress(steps, time.monotonic() - started)
            if not losses:
                continue
            loss = torch.stack(losses).mean()
            if not loss.isfinite():
                raise WaterPerceptionError(
                    f"training diverged by step {steps}: lower --learning-rate"
                )
            seconds = time.monotonic() - started
            self._save(folder, steps, seconds)
            rate = steps * self._recipe.batch / seconds
            log.info("step %d: loss %.3f, %.0f crops/s", steps, loss, rate)

    def _step(self, progress: float) -> torch.Tensor:
        share = min(0.01 + progress / WARM_UP, 1 - (1 - FINAL_RATE) * progress)
        for group in self._optimizer.param_groups:
            group["lr"] = share * self._recipe.learning_rate
        batch = {k: v.to(self._device, non_blocking=True) for k, v in next(self._batches).items()}
        rgb = batch["img"].flip(3).permute(0, 3, 1, 2) / 255
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._bfloat16):
            outputs = self._network(rgb)
        # The loss takes its pixel grid's type from these, and bfloat16 cannot count past 256.
        outputs = {
            "boxes": outputs["boxes"].float(),
            "scores": outputs["scores"].float(),
            "feats": [torch.empty(1, 1, *x.shape[2:], device=x.device) for x in outputs["feats"]],
        }
        loss = self._loss(outputs, batch)[0].sum() / len(rgb)
        self._optimizer.zero_grad()
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self._network.parameters(), 10)
        self._optimizer.step()
        self._average.update(self._network)
        return loss.detach()

    def _save(self, folder: Path, steps: int, seconds: float) -> None:
        on_gpu = self._device.type == "cuda"
        facts = {
            **self._card.training,
            **asdict(self._recipe),
            "steps": steps,
            "minutes": round(seconds / 60, 1),
            "hardware": torch.cuda.get_device_name(self._device) if on_gpu else get_cpu_info(),
        }
        replace_file(folder / WEIGHTS, self._average.ema.weights_as_bytes())
        replace(self._card, training=facts).write(folder)
