"""A plan carried out into a model folder, from its start or from where it was killed."""

import io
import logging
import pickle
import random
import time
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

import torch

from water_perception.detection.card import UNTUNED_CONFIDENCE
from water_perception.detection.catalog import IMAGENET
from water_perception.detection.detector import Detector
from water_perception.detection.devices import on_best_device, torch_device
from water_perception.errors import WaterPerceptionError
from water_perception.evaluation.scores import Evaluation
from water_perception.evaluation.validation import predict
from water_perception.files import held, replace_file
from water_perception.models.loading import load_model, save_model
from water_perception.models.skimmer import restore_pretrained
from water_perception.models.transfer import new_network
from water_perception.progress import share_bar
from water_perception.training.curves import LOSSES, write_curves
from water_perception.training.mining import false_places
from water_perception.training.plan import PLAN, Material, Plan
from water_perception.training.samples import any_box
from water_perception.training.teacher import CREDIT
from water_perception.training.trainer import Trainer

# isort: split
from ultralytics.utils.torch_utils import get_cpu_info  # After `models` set it offline.

log = logging.getLogger(__name__)

CHECKPOINT = "checkpoint.torch"
CHECKPOINTS = 20
MOST_SECONDS_LOST = 120
CURVE_IMAGES = 48
CURVE_TIME = 0.05
"""The share of the training time that may go on scoring validation images for the curve."""


class Run:
    """Making one checks all that can be checked. Nothing is written before ``train``."""

    def __init__(
        self, plan: Plan, material: Material, device: str, resumed: Path | None = None
    ) -> None:
        self._plan, self._material, recipe = plan, material, plan.recipe
        self.device = on_best_device(device, torch_device, lambda: torch.device("cpu"))
        torch.manual_seed(recipe.seed)
        if resumed and (resumed / CHECKPOINT).exists():  # Its start is no longer needed.
            network, self._card = load_model(resumed)
        else:
            network, card = new_network(
                plan.arch,
                material.classes,
                plan.start,
                trust=plan.trust_model,
                small_boxes=recipe.small_boxes,
            )
            if recipe.imagenet:
                restore_pretrained(network.model, card, recipe.imagenet)
            images = {name: len(samples) for name, samples in material.train.items()}
            taught = [CREDIT] if recipe.distil else []
            self._card = replace(
                card,
                image_size=recipe.image_size,
                credits=list(dict.fromkeys([*plan.credits, *card.credits, *taught])),
                training={"command": plan.command, "images": images, **card.training},
            )
        self._trainer = Trainer(network, recipe, self.device)
        self._seconds = self._scoring_seconds = 0.0
        self._hard: list[list[float]] = []
        self._rows: list[dict[str, float]] = []

    def train(self, folder: Path) -> None:
        """Train to the end. The folder holds the latest weights from the first checkpoint on."""
        with held(folder), share_bar("training") as show:
            self._restore(folder / CHECKPOINT)
            sets = list(self._material.train.values())
            trained = self._plan.start not in (None, IMAGENET)
            if self._plan.recipe.mining and trained and not self._trainer.steps:
                self._write_model(folder, self._card.training)
                self._hard = false_places(self.detector(folder), sets)
                log.info("Found %d false boxes to learn from", len(self._hard))
            batches = self._trainer.batches(
                sets, self._progress, self._hard, self._material.weights
            )
            while (progress := self._progress(self._trainer.steps)) < 1:
                goal = min(1, (int(progress * CHECKPOINTS + 1e-9) + 1) / CHECKPOINTS)
                before, started, losses = self._seconds, time.monotonic(), []
                while progress < 1 and (
                    (progress < goal and self._seconds - before < MOST_SECONDS_LOST)
                    or not self._trainer.between_updates
                ):
                    losses.append(self._trainer.step(next(batches), progress))
                    self._seconds = before + time.monotonic() - started
                    show(progress := self._progress(self._trainer.steps))
                self._save(folder, torch.stack(losses).mean(0), last=progress >= 1)

    def detector(self, folder: Path) -> Detector:
        """The folder's latest weights, where they were trained."""
        device = "torch-cpu" if self.device.type == "cpu" else str(self.device)
        return Detector(folder, device, warm=())

    def _progress(self, steps: int) -> float:
        return self._plan.recipe.progress(steps, self._seconds, self._material.images)

    def _save(self, folder: Path, losses: torch.Tensor, *, last: bool) -> None:
        steps, recipe = self._trainer.steps, self._plan.recipe
        if not losses.isfinite().all():
            raise WaterPerceptionError(f"training diverged by step {steps}: lower --learning-rate")
        on_gpu = self.device.type == "cuda"
        facts = {
            **self._card.training,
            **asdict(recipe),
            "steps": steps,
            "minutes": round(self._seconds / 60, 1),
            "hardware": torch.cuda.get_device_name(self.device) if on_gpu else get_cpu_info(),
        }
        self._write_model(folder, facts)
        row = {
            "step": steps,
            "minutes": self._seconds / 60,
            **dict(zip(LOSSES, losses.tolist(), strict=True)),
        }
        self._rows.append(row | self._scores(folder, last=last))
        write_curves(folder, self._rows, draw=last)
        state = {
            "trainer": self._trainer.state(),
            "seconds": self._seconds,
            "rows": self._rows,
            "hard": self._hard,
        }
        torch.save(state, buffer := io.BytesIO())
        replace_file(folder / CHECKPOINT, buffer.getvalue())
        score = f", val mAP50 {self._rows[-1]['map50']:.3f}" if "map50" in self._rows[-1] else ""
        rate = steps * recipe.batch / self._seconds
        log.info("step %d: loss %.3f%s, %.0f images/s", steps, losses.sum(), score, rate)

    def _write_model(self, folder: Path, facts: dict[str, Any]) -> None:
        save_model(folder, self._trainer.averaged, replace(self._card, training=facts))

    def _scores(self, folder: Path, *, last: bool) -> dict[str, float]:
        val = self._material.val
        drawn = random.Random(0).sample(val, min(len(val), CURVE_IMAGES))
        affordable = self._seconds * CURVE_TIME >= self._scoring_seconds + 1
        if not any_box(drawn) or not (last or affordable):
            return {}
        started = time.monotonic()
        scores = Evaluation(
            predict(self.detector(folder), drawn, None), UNTUNED_CONFIDENCE
        ).overall()
        self._scoring_seconds += time.monotonic() - started
        return {"map50": scores.map50, "map50_95": scores.map50_95}

    def _restore(self, path: Path) -> None:
        if not path.exists():
            return
        try:
            state: dict[str, Any] = torch.load(path, "cpu", weights_only=True)
            self._trainer.restore(state["trainer"])
            self._seconds, self._rows = state["seconds"], state["rows"]
            self._hard = state.get("hard", [])
        except (RuntimeError, KeyError, EOFError, OSError, pickle.UnpicklingError) as error:
            raise WaterPerceptionError(
                f"{path} is damaged: start a new run with --from {path.parent}"
            ) from error
        log.info("Going on from step %d", self._trainer.steps)


def tidy(folder: Path) -> None:
    """Remove what only an unfinished run needs. It is large, and names folders on this machine."""
    for name in PLAN, CHECKPOINT:
        (folder / name).unlink(missing_ok=True)
