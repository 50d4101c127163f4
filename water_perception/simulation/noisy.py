"""What an imperfect detector would report, without rendering anything."""

import numpy as np

from water_perception.detection.boxes import Detections
from water_perception.simulation.world import World

SMALLEST = 7
"""Pixels across, in an image 1280 wide, below which an object is never detected."""


class NoisyDetector:
    def __init__(self, world: World) -> None:
        self._world = world
        self._rng = np.random.default_rng([world.scenario.seed, 2])

    def detect(self) -> tuple[Detections, np.ndarray]:
        """Boxes for the present moment, and for each the object that it shows, or -1."""
        world, scenario, rng = self._world, self._world.scenario, self._rng
        rows, boxes = world.visible()
        large = boxes[:, 2] - boxes[:, 0] >= SMALLEST * scenario.width / 1280
        hit = large & (rng.random(len(rows)) < scenario.recall)
        rows, boxes = rows[hit], boxes[hit] + rng.normal(0, scenario.pixel_noise, (hit.sum(), 4))
        # False boxes lie on the water, sized as litter would be there, so that no size check helps.
        count = rng.poisson(scenario.false_boxes)
        distance, angle = (
            rng.uniform(2, 18, count),
            np.radians(scenario.fov) * rng.uniform(-0.5, 0.5, count),
        )
        heading = angle + world.boat[2]
        points = np.column_stack(
            [np.cos(heading) * distance, np.sin(heading) * distance, np.zeros(count)]
        )
        bottom, depth = world.project(points + np.array([*world.boat[:2], 0]))
        across = world.camera.matrix[0, 0] * rng.uniform(0.1, 0.35, count) / depth
        false = np.tile(bottom, 2) + across[:, None] * [-0.5, -0.5, 0.5, 0]
        xyxy = np.concatenate([boxes, false]).clip(0, np.tile(world.camera.size, 2))
        xyxy[:, :2] = np.minimum(xyxy[:, :2], xyxy[:, 2:] - 1)
        score = np.concatenate([rng.uniform(0.35, 0.9, len(rows)), rng.uniform(0.3, 0.7, count)])
        found = Detections(
            xyxy.astype(np.float32), score.astype(np.float32), np.zeros(len(score), np.int64)
        )
        return found, np.concatenate([rows, np.full(count, -1)])
