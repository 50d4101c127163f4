import itertools
import json
import shutil
import subprocess
import sys
import time

import cv2
import numpy as np
import pytest
import torch
from helpers import assert_refused, json_lines

from water_perception import Detector
from water_perception.detection.card import Card
from water_perception.detection.catalog import locate
from water_perception.models.loading import load_model
from water_perception.models.transfer import new_network
from water_perception.training.crops import Crops
from water_perception.training.curves import read_curves
from water_perception.training.datasets import Dataset
from water_perception.training.experiments import TABLES
from water_perception.training.mosaics import Mosaics
from water_perception.training.optimizer import make_optimizer, schedule
from water_perception.training.plan import Plan
from water_perception.training.recipe import Recipe
from water_perception.training.results import as_markdown, counts
from water_perception.training.trainer import in_processes

SMALL = "--batch", 2, "--crop", 64, "--image-size", 128


def test_a_killed_run_goes_on_to_the_very_same_weights(cli, drawn_set, tmp_path, monkeypatch):
    # Sums depend on the number of threads, which Ultralytics' predict lowers in this process.
    monkeypatch.setenv("OMP_NUM_THREADS", str(torch.get_num_threads()))
    options = (
        "train",
        drawn_set,
        "--arch",
        "skimmer+wiou",
        "--steps",
        8,
        *SMALL,
        "--set=muon=true",
        "--weight=drawn=2",
        "--no-finish",
        "--out",
    )
    child = subprocess.Popen(
        [sys.executable, "-m", "water_perception", *map(str, options), "killed"]
    )
    while child.poll() is None and not (tmp_path / "killed/checkpoint.torch").exists():
        time.sleep(0.01)
    child.kill()
    assert child.wait() == -9
    assert_refused(cli("train", "--resume", "killed", "--steps", 9), "leave out --steps")
    assert_refused(cli("ablate", "--resume", "killed"), "use train --resume")
    shutil.copytree(drawn_set, "other")
    (tmp_path / "other/train/labels/0.txt").write_text("")
    assert_refused(cli("train", "--resume", "killed", "other"), "not the data")
    assert "Going on from step" in cli("train", "--resume", "killed").stderr
    assert not cli(*options, "whole").returncode
    killed, whole = (
        (tmp_path / name / "weights.safetensors").read_bytes() for name in ("killed", "whole")
    )
    assert killed == whole
    assert [row["step"] for row in read_curves(tmp_path / "killed")] == list(range(1, 9))
    assert_refused(cli("train", "--resume", "killed"), "--from")


def test_a_strangers_unfinished_run_cannot_trust_its_own_pickle(
    cli, drawn_set, stock_checkpoint, tmp_path
):
    recipe = Recipe(steps=1, batch=2, crop=64, image_size=128)
    start = str(stock_checkpoint())
    Plan(
        data=[str(drawn_set)],
        arch=None,
        recipe=recipe,
        start=start,
        trust_model=True,
        options={"finish": False},
    ).write(tmp_path)
    assert_refused(cli("train", "--resume", tmp_path), "--trust-model")
    assert not cli("train", "--resume", tmp_path, "--trust-model").returncode


def test_the_papers_recipes_follow_ultralytics_schedule():
    recipe = Recipe.named("improved-paper")
    optimizer = make_optimizer(new_network("skimmer", ["a"], None, trust=False)[0], recipe)
    assert (recipe.progress(100 * 180, 0, images=2880), Recipe.named("aplight-paper").mosaic) == (
        0.5,
        0.9,
    )
    assert schedule(optimizer, recipe, 0) == (0.01, 1)
    assert sorted(group["lr"] for group in optimizer.param_groups) == pytest.approx(
        [0, 0, 0.1], abs=0.001
    )
    assert schedule(optimizer, recipe, 0.5) == pytest.approx((0.00505, 4))
    assert {
        (round(group["lr"], 6), round(group["momentum"], 6)) for group in optimizer.param_groups
    } == {(0.00505, 0.937)}
    assert Recipe.named("improved-paper", minutes=2).progress(10**6, 30, images=10) == 0.25


def test_mosaics_are_seeded_and_their_boxes_lie_on_the_litter(drawn_set):
    source = Mosaics(
        [Dataset(drawn_set).samples("train", ["debris"])], Recipe.named("aplight-paper")
    )
    for progress in 0, 0.95:
        batch = source[3, progress]
        assert torch.equal(batch["img"], source[3, progress]["img"])
        centres = zip(batch["batch_idx"], (batch["bboxes"] * 640).int(), strict=True)
        contrast = [
            batch["img"][index, y, x].max() > batch["img"][index].median()
            for index, (x, y, *_) in centres
        ]
        assert len(contrast) > 10
        assert np.mean(contrast) > 0.85


def test_weights_carry_over_by_layer_and_classes_by_name(stock_checkpoint):
    source = load_model(locate("aplight", trust=False))[0].state_dict()
    network, card = new_network(None, ["duck", "bottle"], "aplight", trust=False)
    ours, name = network.state_dict(), "model.22.cv3.0.2.weight"
    assert (card.architecture.name, card.training["from"]["share"]) == ("aplight", 1)
    assert card.credits == Card.read(locate("aplight", trust=False)).credits
    assert [torch.equal(row, source[name][0]) for row in ours[name]] == [False, True]
    network, card = new_network("aplight", ["weed"], str(stock_checkpoint()), trust=True)
    stock = load_model(stock_checkpoint())[0].state_dict()
    assert torch.equal(
        network.state_dict()["model.8.cv2.conv.weight"], stock["model.8.cv2.conv.weight"]
    )
    assert 0.6 < card.training["from"]["share"] < 0.95


def test_a_start_that_is_untrusted_or_does_not_fit_is_refused(
    cli, drawn_set, stock_checkpoint, tmp_path
):
    assert_refused(cli("train", drawn_set, "--from", stock_checkpoint()), "--trust-model")
    assert_refused(
        cli("train", drawn_set, "--from", "aplight", "--arch", "yolov8s"), "of the weights"
    )
    assert not (tmp_path / "runs").exists()


def test_aplight_learns_twelve_classes_from_coco_and_is_scored_by_life_form(cli, tmp_path):
    """Drawn discs stand in for plants: each of four hues at three levels of brightness."""
    rng, hues = np.random.default_rng(0), np.array([[0, 0, 1], [0, 1, 0], [1, 0, 0], [0, 1, 1]])
    names = [f"{form} {level}" for form in "abcd" for level in range(3)]
    for split, count in ("train", 8), ("val", 2):
        (folder := tmp_path / "plants" / split).mkdir(parents=True)
        boxes = []
        for number in range(count):
            image = np.full((128, 160, 3), 110, np.uint8)
            for place, kind in enumerate(rng.permutation(12).tolist()):
                x, y = 20 + place % 4 * 40, 22 + place // 4 * 42
                cv2.circle(
                    image, (x, y), 14, (hues[kind // 3] * (85 + 85 * (kind % 3))).tolist(), -1
                )
                boxes.append(
                    {"image_id": number, "category_id": kind, "bbox": [x - 14, y - 14, 29, 29]}
                )
            cv2.imwrite(str(folder / f"{number}.png"), image)
        content = {
            "images": [{"id": each, "file_name": f"{each}.png"} for each in range(count)],
            "categories": [{"id": each, "name": name} for each, name in enumerate(names)],
            "annotations": boxes,
        }
        (folder / "_annotations.coco.json").write_text(json.dumps(content))
    options = (
        "--steps",
        120,
        "--batch",
        4,
        "--crop",
        96,
        "--image-size",
        160,
        "--learning-rate",
        0.003,
    )
    (card,) = json_lines(
        cli("train", "plants", "--from", "aplight", *options, "--out", "model", "--json")
    )
    assert Detector(tmp_path / "model", "cpu", warm=()).classes == card["classes"] == names
    (tmp_path / "forms.yaml").write_text(
        json.dumps({form: [n for n in names if n[0] == form] for form in "abcd"})
    )
    (scores,) = json_lines(
        cli(
            "val",
            "plants",
            "--model",
            "model",
            "--groups",
            "forms.yaml",
            "--out",
            "report",
            "--json",
        )
    )
    assert scores["map50"] > 0.15  # Twice what the right boxes under random names would score.
    assert scores["groups"]["b"]["map50"] == pytest.approx(
        np.mean([scores["classes"][n]["map50"] for n in names[3:6]]), abs=1e-3
    )
    assert np.sum(scores["confusion"]["counts"][:12]) == 24
    assert "By group" in (tmp_path / "report/report.html").read_text()


def test_ablate_repeats_no_finished_run(cli, drawn_set, tmp_path):
    options = (
        "--arch",
        "skimmer",
        "--arch",
        "yolov5n+giou",
        "--seeds",
        2,
        "--recipe",
        "aplight-paper",
        "--epochs",
        1,
        "--image-size",
        64,
        "--batch",
        2,
    )
    (first,) = json_lines(cli("ablate", drawn_set, *options, "--out", "out", "--json"))
    assert [(row["network"], row["seeds"]) for row in first["tables"]["own"]] == [
        ("skimmer", 2),
        ("yolov5n+giou", 2),
    ]
    weights = {each.read_bytes() for each in tmp_path.glob("out/*/seed-*/weights.safetensors")}
    assert len(weights) == 4
    (tmp_path / "out/skimmer/seed-1/scores.json").unlink()
    again = cli("ablate", "--resume", "out", "--json")
    assert "1 of 4 runs" in again.stderr
    assert json_lines(again) == [first]
    assert len((tmp_path / "out/own.csv").read_text().splitlines()) == 3
    command = Plan.read(tmp_path / "out").command
    assert f"\n\n    {command}\n\n" in (tmp_path / "out/results.md").read_text()  # A code block.


def test_a_gain_is_judged_against_the_spread_of_the_seeds():
    """With 3 degrees of freedom and a spread of 0.01, noise reaches 3.18 * 0.01."""
    rows = [
        {
            "network": name,
            "parameters": 1,
            "gflops": 1,
            "paper_million_parameters": None,
            "paper_gflops": None,
        }
        | {"seeds": 2, "val_map50_95": value, "val_map50_95_sd": 0.01}
        for name, value in (("a", 0.3), ("b", 0.33), ("c", 0.335))
    ]
    *_, second, third = as_markdown(TABLES["singles"], rows).splitlines()
    assert second.endswith("0.330 ± 0.010 | +0.030, within noise |")
    assert third.endswith("| +0.035 |")


def test_the_tap_tables_counts_are_the_papers():
    for row in counts(TABLES["taps"])[1:]:
        assert row["parameters"] / 1e6 == pytest.approx(row["paper_million_parameters"], abs=0.006)
        assert row["gflops"] == pytest.approx(row["paper_gflops"], abs=0.06)


def test_the_processes_that_feed_a_gpu_make_the_same_batches(drawn_set):
    source = Crops([Dataset(drawn_set).samples("train", ["debris"])], Recipe(crop=64, batch=2))
    batches = in_processes(source, ((step, 0.0) for step in itertools.count(7)), 2)
    assert all(torch.equal(next(batches)["img"], source[step, 0]["img"]) for step in (7, 8, 9))
