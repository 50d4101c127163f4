"""Litter that is cut out or drawn, and pasted on water."""

import cv2
import numpy as np
import pytest

from water_perception.training.bottles import draw
from water_perception.training.crops import Crops
from water_perception.training.datasets import Dataset
from water_perception.training.recipe import Recipe

GREY = 90
SLOPING = np.array([120, 190])


@pytest.fixture
def close_up(tmp_path):
    image = np.full((480, 640, 3), GREY, np.uint8)
    cv2.ellipse(image, (320, 200), (80, 30), 20, 0, 360, (255, 255, 255), -1)
    cv2.imwrite(str(tmp_path / "a.png"), image)
    (tmp_path / "a.txt").write_text("0 0.5 0.4167 0.25 0.18")
    (tmp_path / "classes.txt").write_text("bottle")
    return Dataset(tmp_path).samples("train", ["bottle"])


def paster(samples, classes, drawn):
    return Crops([samples], Recipe(paste=1, drawn=drawn, scenes=10), classes=classes)._paster


def pasted(paster):
    rng = np.random.default_rng(0)
    for _ in range(30):
        view = np.full((256, 256, 3), GREY, np.uint8)
        for kind, *box in paster.paste(view, np.zeros((0, 5)), SLOPING, 256, rng).astype(int):
            yield kind, box, view


@pytest.mark.parametrize("drawn", [0, 1])
def test_pasted_litter_is_labelled_where_it_lies_and_only_on_water(close_up, drawn):
    found = [*pasted(paster(close_up, ["debris"], drawn))]
    assert len(found) > 20
    for _, (left, top, right, bottom), view in found:
        assert np.interp(right, [0, 256], SLOPING) <= bottom <= 256
        assert abs(view[top:bottom, left:right] - np.array(GREY)).max(2).mean() > 5
        assert drawn or view[top:bottom, left:right].mean() > 110  # The cut-out is white.
        assert (view[:90] == GREY).all()


@pytest.mark.parametrize(
    ("classes", "kinds"), [(["lily", "debris"], {0, 1}), (["lily", "reed"], {0})]
)
def test_drawn_litter_is_debris_and_no_other_class(close_up, classes, kinds):
    with_drawn, without = ([*pasted(paster(close_up, classes, drawn))] for drawn in (0.5, 0))
    assert {kind for kind, _, _ in with_drawn} == kinds
    same = [box for _, box, _ in with_drawn] == [box for _, box, _ in without]
    assert same == ("debris" not in classes)


def test_stranded_litter_lies_above_the_water(close_up):
    view, rng = np.full((256, 256, 3), GREY, np.uint8), np.random.default_rng(0)
    strander = paster(close_up, ["debris"], 0.5)
    for _ in range(30):
        strander.strand(view, SLOPING, rng)
    assert (view[:120] != GREY).mean() > 0.1
    assert (view[120:] == GREY).all()


def test_drawings_lie_above_their_mirror_images_and_many_are_clear():
    rng, clear = np.random.default_rng(0), 0
    for _ in range(25):
        body, mirror = draw(rng)[..., 3]
        assert body.nonzero()[0].mean() < mirror.nonzero()[0].mean()
        inside = cv2.erode(body.clip(0, 1), np.ones((5, 5), np.uint8)) > 0
        clear += (body[inside] < 200).mean() > 0.2
    assert 8 < clear < 22
