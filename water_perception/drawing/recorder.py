"""The folder that ``detect`` leaves: annotated pictures or a video, and the boxes as JSON lines."""

import json
from collections.abc import Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path
from typing import Any

from water_perception.detection.boxes import Detections
from water_perception.drawing.boxes import draw_boxes
from water_perception.drawing.writers import VideoFile, write_image
from water_perception.sources.frames import Frame


def box_records(found: Detections, classes: Sequence[str]) -> list[dict[str, Any]]:
    rows = zip(
        found.xyxy.astype(float).round(2).tolist(),
        found.score.tolist(),
        found.class_id,
        strict=True,
    )
    return [
        {"xyxy": xyxy, "score": round(score, 4), "class": classes[i]} for xyxy, score, i in rows
    ]


def frame_record(frame: Frame, found: Detections, classes: Sequence[str]) -> dict[str, Any]:
    return {"source": str(frame.source), "stamp": frame.stamp, "boxes": box_records(found, classes)}


class Recorder:
    """Draws and writes each frame while the caller detects in the next."""

    def __init__(
        self, folder: Path, source: Path, rate: float | None, classes: Sequence[str]
    ) -> None:
        self._folder, self._classes = folder, classes
        self._root = source if source.is_dir() else source.parent
        self._video = VideoFile(folder / f"{source.resolve().stem}.mp4", rate) if rate else None
        self._lines = (folder / "detections.jsonl").open("w")
        self._pool = ThreadPoolExecutor(1)
        self._writing: Future = self._pool.submit(bool)

    def add(self, frame: Frame, found: Detections) -> None:
        self._writing.result()
        self._writing = self._pool.submit(self._write, frame, found)

    def _write(self, frame: Frame, found: Detections) -> None:
        print(json.dumps(frame_record(frame, found, self._classes)), file=self._lines)
        picture = draw_boxes(frame.bgr, found, self._classes)
        if self._video:
            self._video.add(picture)
        else:
            write_image(self._folder / self._name(frame.source).relative_to(self._root), picture)

    @staticmethod
    def _name(source: Path) -> Path:
        """A PGM cannot hold coloured boxes, so it gets a name that no other source has."""
        name = source
        while source.suffix.lower() == ".pgm" and name.exists():
            name = name.with_name(f"{name.name}.png")
        return name

    def __enter__(self) -> "Recorder":
        return self

    def __exit__(self, *_: object) -> None:
        self._pool.shutdown()
        self._lines.close()
        if self._video:
            self._video.close()
        self._writing.result()
