"""Seeded random inputs, and what must hold for any of them."""

from contextlib import suppress
from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from scenes import CAMERA, optical_pose

from water_perception import Camera, Detections, Tracker, View
from water_perception.errors import ImageError
from water_perception.messages.images import PACKED, PLANAR, to_reduced


def assert_an_image(message, longest):
    image = to_reduced(message, longest)
    assert (image.bgr.dtype, image.bgr.shape[2]) == (np.uint8, 3)
    assert np.ceil(np.divide(image.size, image.factor)).tolist() == [*image.bgr.shape[1::-1]]
    return 1


def test_any_raw_message_is_an_image_of_its_size_or_is_refused():
    rng, decoded = np.random.default_rng(0), 0
    for _ in range(4000):
        width, height = rng.choice([0, 1, 2, 3, 4, 8, 16, 17, 2**31], 2).tolist()
        step = int(width * rng.choice([1, 2, 3, 4, 6, 8]) + rng.choice([0, 0, 0, -1, 5]))
        length = int(np.clip(step * height * rng.choice([1, 1, 1.5, 3, 0.5]), 0, 9000))
        encoding = rng.choice([*PACKED, *PLANAR, "nv24", "32FC1", ""])
        fields = {
            "encoding": str(encoding),
            "is_bigendian": rng.integers(2),
            "data": rng.bytes(length),
        }
        with suppress(ImageError):
            message = SimpleNamespace(width=width, height=height, step=max(step, 0), **fields)
            decoded += assert_an_image(message, int(rng.integers(1, 20)))
    assert decoded > 500


@pytest.mark.parametrize("suffix", [".jpg", ".png"])
def test_any_damaged_file_is_an_image_or_is_refused(suffix):
    rng, decoded = np.random.default_rng(0), 0
    whole = cv2.imencode(suffix, rng.integers(0, 256, (41, 66, 3), np.uint8))[1]
    for _ in range(400):
        data = whole[: rng.choice([len(whole), rng.integers(1, len(whole))])].copy()
        spoilt = rng.integers(min(len(data), 700), size=rng.integers(3))
        data[spoilt] = rng.integers(0, 256, len(spoilt))
        form = str(
            rng.choice(["jpeg", "png", "bayer_rggb8; jpeg compressed", "rgb8; png compressed rgb8"])
        )
        with suppress(ImageError):
            decoded += assert_an_image(SimpleNamespace(format=form, data=data.tobytes()), 16)
    assert decoded > 40


def test_any_lens_gives_rays_that_opencv_projects_back():
    rng = np.random.default_rng(0)
    for _ in range(100):
        focal, pixels = rng.uniform(700, 3000), rng.uniform(0, [1280, 720], (20, 2))
        matrix = np.array(
            [[focal, 0, rng.normal(640, 20)], [0, focal, rng.normal(360, 20)], [0, 0, 1]]
        )
        fisheye = rng.random() < 0.5
        bend = rng.uniform(-1, 1, 4) * [0.08, 0.01, 0.002, 0.002]
        model = "equidistant" if fisheye else "plumb_bob"
        rays = Camera((1280, 720), matrix, model=model, distortion=bend).rays(pixels)
        project = cv2.fisheye.projectPoints if fisheye else cv2.projectPoints
        back = project(np.ascontiguousarray(rays[:, None]), np.zeros(3), np.zeros(3), matrix, bend)[
            0
        ]
        np.testing.assert_allclose(back.reshape(-1, 2) + 0.5, pixels, atol=0.05)


@pytest.mark.parametrize("seed", range(4))
def test_any_boxes_poses_and_gaps_leave_sound_tracks_with_ids_that_never_return(seed):
    rng, tracker = np.random.default_rng(seed), Tracker()
    stamp, boat, highest, forgotten, published = 0.0, np.zeros(3), 0, 0, 0
    for step in range(400):
        if step % 25 == 0:
            corner = rng.uniform([-100, 100], [1380, 800], (rng.integers(40), 2))
            xyxy = np.hstack([corner, corner + rng.choice([0, 3, 30, 60, 5000], corner.shape)])
        stamp += rng.choice(
            [0.1, 0, -0.05, 2, 700, -30], p=[0.95, 0.015, 0.015, 0.01, 0.005, 0.005]
        )
        boat = boat + rng.normal(0, rng.choice([0.001, 0.3, 50], p=[0.97, 0.02, 0.01]), 3)
        boxes = xyxy + rng.normal(0, 1, xyxy.shape)
        boxes[rng.random(boxes.shape) < 0.01] = rng.choice([np.nan, np.inf, -1e30])
        found = Detections(boxes, rng.random(len(boxes)), rng.integers(2, size=len(boxes)))
        view, resets = View(camera=CAMERA, pose=optical_pose(boat), boat=boat), tracker.resets
        tracks = tracker.update(stamp, found, view, ["debris", "duck"])
        forgotten = highest if tracker.resets > resets else forgotten
        assert np.isfinite(np.hstack([tracks.position, tracks.velocity])).all()
        assert (np.linalg.eigvalsh(tracks.covariance) > 0).all()
        assert (np.diff([forgotten, *tracks.id]) > 0).all()
        assert len(tracker.box_ids) == len(found)
        highest, published = tracks.id.max(initial=highest), published + len(tracks)
    assert published > 100
