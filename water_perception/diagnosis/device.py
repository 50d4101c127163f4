"""Whether this computer can run the model, and as fast as the cameras deliver."""

import time
from collections.abc import Callable, Iterator
from statistics import median

import numpy as np

from water_perception.detection.detector import Detector
from water_perception.detection.devices import gpu_present
from water_perception.diagnosis.cameras import Examination
from water_perception.diagnosis.findings import Finding
from water_perception.errors import WaterPerceptionError
from water_perception.health import Level

ENOUGH = 5.0
"""Frames a second for each camera, which the tracker does well on."""


def check_device(make: Callable[[], Detector], seen: Examination) -> Iterator[Finding]:
    sizes = {feed: feed.image_size for feed in seen.cameras if feed.image_size}
    width, height = next(iter(sizes.values()), (1280, 720))
    try:
        detector, times = make(), []
        for _ in range(6):
            started = time.perf_counter()
            detector.detect(np.zeros((height, width, 3), np.uint8))
            times.append(time.perf_counter() - started)
    except WaterPerceptionError as error:
        yield Finding(Level.ERROR, "device", str(error))
        return
    speed = f"{detector.path.name} takes {median(times) * 1000:.0f} ms on {detector.runtime}"
    if sum(min(seen.cameras[feed].rate, ENOUGH) for feed in sizes) * median(times) > 1:
        remedy = "use model skimmer, a smaller image_size, fewer tiles or a GPU"
        yield Finding(Level.WARN, "device", f"{speed}, too slow for the cameras: {remedy}")
    elif gpu_present() and detector.device == "cpu":
        yield Finding(Level.WARN, "device", f"{speed}, beside a GPU: try --device cuda to see why")
    else:
        yield Finding(Level.OK, "device", speed)
