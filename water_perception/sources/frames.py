"""One stream of frames from an image, a folder, a video, a bag or a camera device."""

import os
import sys
from collections.abc import Callable, Container, Iterator
from dataclasses import dataclass
from functools import partial
from itertools import islice
from pathlib import Path

import cv2
import numpy as np

from water_perception.errors import DataError, ImageError
from water_perception.messages.images import to_bgr
from water_perception.messages.stamps import seconds
from water_perception.sources.bags.inputs import find_cameras
from water_perception.sources.bags.parts import Raw
from water_perception.sources.bags.recording import Recording, decode, is_bag
from water_perception.sources.images import IMAGE_SUFFIXES, find_images, read_image

VIDEO_RATE = 30.0
"""Frames a second for a video or device that does not state its own."""


@dataclass(frozen=True, eq=False)
class Frame:
    bgr: np.ndarray
    source: Path
    number: int
    """From 0, counting frames that could not be read too."""
    stamp: float | None
    """Seconds from the start of a video, or a bag's header stamp. A still image has none."""


Reader = Callable[[int], Frame]
"""Decodes one frame, given its number."""


class Source:
    """Each pass starts again from the first frame. One that cannot be read is reported and skipped."""

    rate: float | None = None
    count: int | None = None

    def __init__(self, path: Path, on_bad: Callable[[ImageError], None]) -> None:
        self._path, self._on_bad = path, on_bad

    def __iter__(self) -> Iterator[Frame]:
        return self.frames(range(sys.maxsize))

    def frames(self, numbers: Container[int]) -> Iterator[Frame]:
        """Only these, without the work of decoding the others."""
        failed = 0
        for number, read in enumerate(self._readers()):
            try:
                if number in numbers:
                    yield read(number)
            except ImageError as error:
                failed += 1
                if failed == self.count:
                    raise
                self._on_bad(error)

    def _readers(self) -> Iterator[Reader]:
        raise NotImplementedError


class Stills(Source):
    """An image, or the images in and below a folder."""

    def __init__(self, path: Path, on_bad: Callable[[ImageError], None]) -> None:
        super().__init__(path, on_bad)
        self._files = find_images(path) if path.is_dir() else [path]
        self.count = len(self._files)
        if not self._files:
            raise DataError(f"no images in {path}: looked for {' '.join(sorted(IMAGE_SUFFIXES))}")

    def _readers(self) -> Iterator[Reader]:
        for file in self._files:
            yield partial(self._read, file)

    def _read(self, file: Path, number: int) -> Frame:
        return Frame(read_image(file), file, number, None)


class Video(Source):
    """A video file, or a camera device such as ``/dev/video0``."""

    rate: float

    def __init__(self, path: Path, on_bad: Callable[[ImageError], None]) -> None:
        super().__init__(path, on_bad)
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

    def _readers(self) -> Iterator[Reader]:
        capture, stamp = self._open(), None

        def read(number: int) -> Frame:
            done, bgr = capture.retrieve()
            if not done:
                raise ImageError(f"frame {number} of {self._path}, which is damaged")
            return Frame(bgr, self._path, number, stamp)

        try:
            while capture.grab():
                stamp = capture.get(cv2.CAP_PROP_POS_MSEC) / 1000
                yield read
        finally:
            capture.release()
        if stamp is None:
            raise DataError(f"{self._path} gave no frame: check it in a video player")
        if self.count and (length := self.count / self.rate) > stamp + 1:
            self._on_bad(
                ImageError(f"{self._path}: all after {stamp:.1f} s of {length:.1f} s is lost")
            )


class BagFrames(Source):
    """One camera of a recording."""

    def __init__(
        self, bag: Recording, on_bad: Callable[[ImageError], None], camera: str | None
    ) -> None:
        super().__init__(bag.path, on_bad)
        self._bag = bag
        (self._topic,) = find_cameras(self._bag, [camera] if camera else [])
        self.rate, self.count = 1 / self._bag.period(self._topic), self._bag.counts[self._topic]

    def _readers(self) -> Iterator[Reader]:
        for raw in self._bag.read([self._topic]):
            yield partial(self._read, raw)
        for loss in self._bag.losses:
            self._on_bad(ImageError(f"what is lost: {loss}"))

    def _read(self, raw: Raw, number: int) -> Frame:
        try:
            message = decode(raw)
            return Frame(to_bgr(message), self._bag.path, number, seconds(message.header.stamp))
        except (DataError, ImageError) as error:
            raise ImageError(f"frame {number} of {self._topic}: {error}") from error


def spread(source: Source, count: int) -> Iterator[Frame]:
    """At most this many frames, evenly spread if the source's length is known."""
    numbers = np.linspace(0, (source.count or count) - 1, min(count, source.count or count))
    return islice(source.frames(set(numbers.round().astype(int).tolist())), count)


def open_source(
    path: Path, on_bad: Callable[[ImageError], None], camera: str | None = None
) -> Source:
    if not path.exists():
        raise DataError(
            f"{path} does not exist: give an image, a folder, a video, a bag or a camera device"
        )
    if is_bag(path):
        return BagFrames(Recording(path), on_bad, camera)
    stills = path.is_dir() or path.suffix.lower() in IMAGE_SUFFIXES
    return Stills(path, on_bad) if stills else Video(path, on_bad)
