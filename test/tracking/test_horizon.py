import numpy as np
import pytest
from scenes import CAMERA, boxes_of, optical_pose

from water_perception import View
from water_perception.tracking.horizon import HOLD, Horizon


def view(**angles):
    return View(camera=CAMERA, pose=optical_pose(**angles))


@pytest.mark.parametrize("roll", [0, 12, -40, 90, 180])
@pytest.mark.parametrize("tilt", [-5, 0, 15, 60])
def test_no_water_is_taken_for_sky(tilt, roll):
    angles = np.linspace(0, 2 * np.pi, 720)
    ring = np.column_stack([np.cos(angles), np.sin(angles)])
    points = np.vstack([ring * distance for distance in np.geomspace(0.1, 1e4, 150)])
    highest = boxes_of(points, optical_pose(tilt=tilt, roll=roll), width=0).xyxy[:, 1].min() / 720
    assert highest - 0.15 < Horizon().sky(0, view(tilt=tilt, roll=roll)) <= highest


def test_it_yields_at_once_and_grows_back_slowly():
    horizon = Horizon()
    level = horizon.sky(0, view(tilt=0))
    dipped = horizon.sky(1, view(tilt=10))
    assert dipped < level - 0.1
    assert horizon.sky(HOLD + 1, view(tilt=0)) == dipped
    assert horizon.sky(2 * HOLD + 2, view(tilt=0)) == level
