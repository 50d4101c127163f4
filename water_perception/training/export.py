"""A model for other runtimes, in the form of Ultralytics' own exports, and checked against torch."""

import shutil
import subprocess
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import torch
import yaml

from water_perception.detection.letterbox import Letterbox
from water_perception.detection.openvino_core import core, ov
from water_perception.errors import ModelError, needs_extra
from water_perception.models.deployed import PortableDetector
from water_perception.models.loading import as_input, load_model
from water_perception.models.onnx_export import export_portable, metadata

SCORE_SLACK, PIXEL_SLACK = 0.02, 1.0
COMPARED = 20
"""How many of an image's best cells have their boxes compared, if fewer pass the threshold."""

Runner = Callable[[np.ndarray], np.ndarray]


class Exporter:
    def __init__(
        self, model: Path, size: tuple[int, int] | None, images: Sequence[np.ndarray]
    ) -> None:
        self._network, self._card = load_model(model)
        self.size = size or (self._card.image_size, self._card.image_size)
        self._name = model.resolve().name
        self._about = metadata(self._card, self.size)
        canvases = (
            Letterbox.fit((each.shape[1], each.shape[0]), self.size, trim=False).place(each)
            for each in images
        )
        self._inputs = [as_input(canvas).contiguous() for canvas in canvases]
        with torch.no_grad():
            self._expected = [self._network(each)[0][0].numpy() for each in self._inputs]

    def export(self, kind: str, folder: Path) -> dict[str, Any]:
        """Nothing is left in the folder unless it gives torch's results."""
        with tempfile.TemporaryDirectory(dir=folder) as scratch:
            made, run = getattr(self, f"_{kind}")(Path(scratch))
            errors = self._compare(run)
            if not (errors["score_error"] <= SCORE_SLACK and errors["pixel_error"] <= PIXEL_SLACK):
                raise ModelError(
                    f"the {kind} export is off torch's results by {errors['score_error']:g} in score and "
                    f"{errors['pixel_error']:g} pixels, so it was discarded: use another format"
                )
            return {"path": str(shutil.move(made, folder / made.name)), **errors}

    def _compare(self, run: Runner) -> dict[str, float]:
        scores, pixels, boxes = [], [], 0
        for image, expected in zip(self._inputs, self._expected, strict=True):
            apart, best = (
                abs(run(image.numpy()).reshape(expected.shape) - expected),
                expected[4:].max(0),
            )
            passing = int((best >= self._card.confidence).sum())
            scores.append(apart[4:].max())
            pixels.append(apart[:4, np.argsort(-best)[: max(passing, COMPARED)]].max())
            boxes += passing
        return {
            "images": len(scores),
            "candidates": boxes,
            "score_error": round(float(np.max(scores)), 6),
            "pixel_error": round(float(np.max(pixels)), 4),
        }

    def _onnx(self, scratch: Path) -> tuple[Path, Runner]:
        path = scratch / f"{self._name}.onnx"
        path.write_bytes(export_portable(PortableDetector(self._network, self.size), self._about))
        return path, _run_with_openvino(path)

    def _openvino(self, scratch: Path) -> tuple[Path, Runner]:
        graph = core().read_model(
            export_portable(PortableDetector(self._network, self.size), self._about)
        )
        folder = self._folder(scratch, "openvino")
        ov.save_model(graph, folder / f"{self._name}.xml", compress_to_fp16=False)
        return folder, _run_with_openvino(folder / f"{self._name}.xml")

    def _ncnn(self, scratch: Path) -> tuple[Path, Runner]:
        with needs_extra("ncnn", "Exporting to NCNN"):
            import ncnn
            import pnnx
        module = PortableDetector(self._network, self.size)
        module.trunk.split_taps()  # NCNN has no softmax along a fifth axis.
        (scratch / "model.onnx").write_bytes(export_portable(module, self._about))
        line = [pnnx.EXEC_PATH, "model.onnx", "fp16=0"]
        result = subprocess.run(line, cwd=scratch, capture_output=True, text=True, check=False)
        folder, net = self._folder(scratch, "ncnn"), ncnn.Net()
        for name in "packed", "storage", "arithmetic":  # As torch computes. Phones may use these.
            setattr(net.opt, f"use_fp16_{name}", False)
        net.opt.use_bf16_storage = False
        for suffix, load in ("param", net.load_param), ("bin", net.load_model):
            name = f"model.ncnn.{suffix}"
            if result.returncode or load(str(shutil.move(scratch / name, folder / name))):
                raise ModelError(
                    f"pnnx could not convert this network ({result.stderr.strip()[-120:]}): use onnx"
                )

        def run(image: np.ndarray) -> np.ndarray:
            with net.create_extractor() as extractor:
                extractor.input("in0", ncnn.Mat(image[0]).clone())
                return np.array(extractor.extract("out0")[1])

        return folder, run

    def _folder(self, scratch: Path, kind: str) -> Path:
        """Ultralytics knows a format by the end of this name."""
        (folder := scratch / f"{self._name}_{kind}_model").mkdir()
        (folder / "metadata.yaml").write_text(
            yaml.safe_dump(self._about, allow_unicode=True), "utf-8"
        )
        return folder


def _run_with_openvino(path: Path) -> Runner:
    compiled = core().compile_model(path, "CPU", {"INFERENCE_PRECISION_HINT": "f32"})
    return lambda image: compiled(image)[0]
