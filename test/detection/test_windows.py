import math

import numpy as np
import pytest
from helpers import assert_finds, litter_scene

from water_perception import Detector, WaterPerceptionError
from water_perception.detection.letterbox import Letterbox
from water_perception.detection.windows import windows


def test_a_large_image_is_averaged_rather_than_sampled():
    image = np.zeros((1080, 1920, 3), np.uint8)
    image[:, ::3] = 255  # One bilinear step would land on none of these columns.
    letterbox = Letterbox.fit((1920, 1080), (640, 640), trim=True)
    assert letterbox.place(image)[letterbox.window].mean() == pytest.approx(85, abs=25)


def test_windows_cover_the_water_and_stay_within_the_image_and_the_budget():
    rng = np.random.default_rng(0)
    for _ in range(300):
        size = tuple((2 ** rng.uniform(0, 11.5, 2)).astype(int).tolist())
        sky, tiles = rng.random(), int(rng.integers(1, 9))
        fit = {"trim": True, "squeeze": rng.random() < 0.5}
        whole, *parts = windows(size, (640, 640), sky=sky, tiles=tiles, **fit)
        budget = math.prod(Letterbox.fit(size, (640, 640), **fit).canvas)
        assert whole.top <= sky * size[1]
        assert math.prod(whole.letterbox.canvas) <= budget
        assert len(parts) <= (tiles + 1) ** 2
        for group in [whole], parts:
            covered = np.zeros(size[::-1], bool)
            for each in group:
                assert each.of(covered).shape[::-1] == each.letterbox.source
                each.of(covered)[:] = True
            assert not group or covered[whole.top :].all()


def test_a_16_by_9_image_gets_the_tiles_asked_for():
    for tiles in range(2, 9):
        assert len(windows((3840, 2160), (640, 640), trim=True, sky=0, tiles=tiles)) == 1 + tiles**2


def test_the_sky_is_left_out_and_boxes_keep_their_place(detector):
    image, truth = litter_scene()
    assert_finds(detector.detect(image, sky=0.5).xyxy, truth[truth[:, 1] > 360])
    with pytest.raises(WaterPerceptionError, match="share of the height"):
        detector.detect(image, sky=360)


def test_tiles_find_what_is_too_small_for_the_whole_image_once_each(detector):
    small, boxes = litter_scene(640, 360)
    image = np.pad(small, ((800, 1000), (1500, 1700), (0, 0)), "edge")  # Across the tiles' seams.
    assert len(detector.detect(image)) < 3
    assert_finds(
        Detector(device="cpu", confidence=0.2, tiles=6, warm=()).detect(image).xyxy,
        boxes + [1500, 800] * 2,
    )
