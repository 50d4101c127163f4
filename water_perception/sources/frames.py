"""One stream of frames from an image, a folder, a video or a camera device."""

import os
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from water_perception.errors import DataError, ImageError
from water_perception.sources.images import IMAGE_SUFFIXES, find_images, read_image

VIDEO_RATE = 30.0
"""Frames a second for a video or device that does not state its own."""


@dataclass(frozen=True, eq=False)
class Frame:
    bgr: np.ndarray
    source: Path
    stamp: float | None
    """Seconds from the start of a video. A still image has none."""


class Stills:
    """An image, or the images in and below a folder. One that cannot be read is reported and skipped."""

    rate = None

    def __init__(self, path: Path, on_bad: Callable[[ImageError], None]) -> None:
        self._files = find_images(path) if path.is_dir() else [path]
        self._on_bad = on_bad
        self.count: int | None = len(self._files)
        if not self._files:
            raise DataError(f"no images in {path}: looked for {' '.join(sorted(IMAGE_SUFFIXES))}")

    def __iter__(self) -> Iterator[Frame]:
        failed = 0
        for file in self._files:
            try:
                bgr = read_image(file)
            except ImageError as error:
                failed += 1
                if failed == len(self._files):
                    raise
                self._on_bad(error)
            else:
                yield Frame(bgr, file, None)


class Video:
    """A video file, or a camera device such as ``/dev/video0``."""

    def __init__(self, path: Path, on_bad: Callable[[ImageError], None]) -> None:
        self._path, self._on_bad = path, on_bad
        capture = self._open()
        self.rate = (
            capture.get(cv2.CAP_PROP_FPS) if capture.get(cv2.CAP_PROP_FPS) > 0 else VIDEO_RATE
        )
        self.count = max(int(capture.get(cv2.CAP_PROP_FRAME_COUNT)), 0) or None
        capture.release()

    def _open(self) -> cv2.VideoCapture:
        os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")  # Its complaints repeat ours.
        backend = cv2.CAP_V4L2 if self._path.is_char_device() else cv2.CAP_FFMPEG
        capture = cv2.VideoCapture(str(self._path.resolve()), backend)
        if not capture.isOpened():
            raise DataError(
                f"cannot open {self._path}: give an image, a folder of images, "
                "a whole video, or a camera device that is not in use"
            )
        return capture

    def __iter__(self) -> Iterator[Frame]:
        capture, stamp = self._open(), None
        try:
            while (read := capture.read())[0]:
                stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                yield Frame(read[1], self._path, stamp)
        finally:
            capture.release()
        if stamp is None:
            raise DataError(f"{self._path} gave no frame: check it in a video player")
        if self.count and (length := self.count / self.rate) > stamp + 1:
            self._on_bad(
                ImageError(f"{self._path}: all after {stamp:.1f} s of {length:.1f} s is lost")
            )


def open_source(path: Path, on_bad: Callable[[ImageError], None]) -> Stills | Video:
    """Frames from the path. Each pass over the result starts again from the first."""
    if not path.exists():
        raise DataError(
            f"{path} does not exist: give an image, a folder, a video or a camera device"
        )
    stills = path.is_dir() or path.suffix.lower() in IMAGE_SUFFIXES
    return Stills(path, on_bad) if stills else Video(path, on_bad)
