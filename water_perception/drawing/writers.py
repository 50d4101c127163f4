"""Pictures and videos to disk."""

from pathlib import Path

import cv2
import numpy as np

from water_perception.errors import WaterPerceptionError


def write_image(path: Path, bgr: np.ndarray) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(cv2.imencode(path.suffix, bgr)[1].tobytes())


class VideoFile:
    """An MP4 file with the size of its first frame. It plays only once it is closed."""

    def __init__(self, path: Path, rate: float) -> None:
        self.path, self._rate = path, rate
        self._writer = cv2.VideoWriter()
        self._size: tuple[int, ...] = ()

    def add(self, bgr: np.ndarray) -> None:
        codec, size = cv2.VideoWriter.fourcc(*"mp4v"), bgr.shape[1::-1]
        rate = round(self._rate, 2)  # The codec counts time in sixteen bits: 90000/1001 overflows.
        if not (
            self._writer.isOpened()
            or self._writer.open(str(self.path.absolute()), codec, rate, size)
        ):
            raise WaterPerceptionError(f"cannot write {self.path}: choose another --out")
        self._size = self._size or size
        self._writer.write(bgr if size == self._size else cv2.resize(bgr, self._size))

    def close(self) -> None:
        if not self._writer.isOpened():
            return
        self._writer.release()
        # OpenCV raises nothing on a full disk, and the index is the last thing that it writes.
        if not cv2.VideoCapture(str(self.path.absolute())).isOpened():
            raise OSError(
                f"{self.path} was cut short: free some of its disk, or choose another --out"
            )
