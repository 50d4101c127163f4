import shutil

import numpy as np
from helpers import litter_scene

from water_perception.training.crops import Crops
from water_perception.training.datasets import Dataset
from water_perception.training.mining import false_places
from water_perception.training.recipe import Recipe


def test_false_boxes_are_found_and_shown_again_without_a_label(detector, drawn_set, tmp_path, cli):
    shutil.copytree(drawn_set, tmp_path / "set")
    (tmp_path / "set/train/labels/2.txt").write_text("")
    samples = Dataset(tmp_path / "set").samples("train", ["debris"])
    places = np.array(false_places(detector, [samples[:1], samples[1:]]))
    assert set(places[:, 0]) == {2}
    centres = litter_scene(640, 384, 2)[1].reshape(-1, 2, 2).mean(1) / [640, 384]
    assert np.linalg.norm(centres[:, None] - places[:, 1:3], axis=2).min(1).max() < 0.02
    batch = Crops([samples], Recipe(mining=1, crop=64), places.tolist())[0, 0]
    assert not len(batch["bboxes"])
    assert (batch["img"].float().std((1, 2)).amax(1) > 10).float().mean() > 0.8
    options = "--from", "skimmer", "--set", "mining=0.5", "--steps", 1, "--batch", 2, "--no-finish"
    assert "false boxes to learn from" in cli("train", "set", *options, "--out", "mine").stderr
