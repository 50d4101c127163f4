"""Boxes for objects at known places, worked out without the product's geometry."""

import numpy as np
from scipy.spatial.transform import Rotation

from water_perception import Camera, Detections, Tracker, TrackerSettings, View

SIZE, FOCAL = (1280, 720), 640.0
MATRIX = np.array([[FOCAL, 0, 639.5], [0, FOCAL, 359.5], [0, 0, 1]])
CAMERA = Camera(SIZE, MATRIX)


def optical_pose(boat=(0, 0, 0), *, height=1.0, tilt=15.0, pan=0.0, roll=0.0):
    pose = np.eye(4)
    angles = np.degrees(boat[2]) + pan - 90, -90 - tilt, roll
    pose[:3, :3], pose[:3, 3] = (
        Rotation.from_euler("ZXZ", angles, degrees=True).as_matrix(),
        (*boat[:2], height),
    )
    return pose


def boxes_of(points, pose, *, width=0.2, kind=0):
    """A box for each point in the picture, standing on it."""
    points = np.reshape(points, (-1, 2))
    seen = (np.pad(points, ((0, 0), (0, 1))) - pose[:3, 3]) @ pose[:3, :3]
    seen = seen[seen[:, 2] > 0.1]
    foot, across = seen[:, :2] / seen[:, 2:] * FOCAL + [640, 360], FOCAL * width / seen[:, 2:]
    xyxy = np.tile(foot, 2) + across * [-0.5, -0.4, 0.5, 0]
    xyxy = xyxy[(xyxy > 0).all(1) & (xyxy < SIZE * 2).all(1)]
    return Detections(xyxy, np.full(len(xyxy), 0.8), np.full(len(xyxy), kind))


class Voyage:
    """A tracker on a boat that is moved by hand."""

    def __init__(self, rate=10, classes=("debris",), **settings):
        self.tracker, self.rate, self.classes = Tracker(TrackerSettings(**settings)), rate, classes
        self.time, self.boat, self.ids = 100.0, np.zeros(3), set()
        self.frame = np.zeros(3)
        """The x, y and heading by which the reported frame is off the true one."""

    def reported(self, boat):
        return (
            np.array([*Rotation.from_euler("z", self.frame[2]).apply([*boat[:2], 0])[:2], boat[2]])
            + self.frame
        )

    def go(
        self, seconds, points=(), *, speed=0.0, turn=0.0, drift=(0, 0), kind=0, width=0.2, pans=(0,)
    ):
        """The points are where the objects were at the start of the voyage."""
        for _ in range(round(seconds * self.rate)):
            self.time += 1 / self.rate
            self.boat = (
                self.boat
                + np.array([speed * np.cos(self.boat[2]), speed * np.sin(self.boat[2]), turn])
                / self.rate
            )
            now, boat = (
                np.reshape(points, (-1, 2)) + np.multiply(drift, self.time - 100),
                self.reported(self.boat),
            )
            for pan in pans:
                found = boxes_of(now, optical_pose(self.boat, pan=pan), kind=kind, width=width)
                view = View(
                    camera=CAMERA, pose=optical_pose(boat, pan=pan), boat=boat, name=str(pan)
                )
                self.ids |= set(
                    self.tracker.update(self.time, found, view, self.classes).id.tolist()
                )
        return self.tracker.tracks
