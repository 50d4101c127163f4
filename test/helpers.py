"""Pictures and comparisons that several test files use."""

import json
import subprocess
import sys
from pathlib import Path

import cv2
import numpy as np
import pytest
from scipy.optimize import linear_sum_assignment

from water_perception.detection.boxes import overlaps

ROOT = Path(__file__).parent.parent
DATA = ROOT.parent / "shared" / "data"
needs_data = pytest.mark.skipif(not DATA.is_dir(), reason="no ../shared/data")


def litter_scene(width=1280, height=720, seed=0):
    """Brown water with six creased white scraps on it, and their boxes."""
    rng = np.random.default_rng(seed)
    ripples = cv2.resize(rng.normal(0, 3, (18, 32)), (width, height), interpolation=cv2.INTER_CUBIC)
    image = (np.array([104, 112, 114]) + ripples[..., None]).astype(np.uint8)
    unit, boxes = max(width, height) / 640, []
    for column in range(3):
        for row in range(2):
            centre = (np.array([column, row]) + rng.uniform(0.3, 0.7, 2)) * (width / 3, height / 2)
            angles = np.linspace(0, 2 * np.pi, 9)[:-1]
            reach = rng.uniform(7, 11, (8, 1)) * unit
            outline = (centre + reach * np.stack([np.cos(angles), np.sin(angles)], 1)).astype(
                np.int32
            )
            shadow = outline + np.array([0, round(1.5 * unit)])
            cv2.fillPoly(image, [shadow], (60, 66, 68), cv2.LINE_AA)
            cv2.fillPoly(image, [outline], (235, 232, 238), cv2.LINE_AA)
            cv2.fillPoly(image, [outline[:4]], (120, 110, 215), cv2.LINE_AA)
            cv2.fillPoly(image, [outline[[1, 5, 6]]], (170, 165, 170), cv2.LINE_AA)
            boxes.append([*outline.min(0), *outline.max(0)])
    return image, np.array(boxes, np.float32)


def assert_same_boxes(found, expected, *, iou=0.99, score=0.002):
    assert len(found) == len(expected) > 0
    table = overlaps(found.xyxy, expected.xyxy)
    rows, columns = linear_sum_assignment(-table)
    assert table[rows, columns].min() >= iou
    np.testing.assert_allclose(found.score[rows], expected.score[columns], atol=score)
    np.testing.assert_array_equal(found.class_id[rows], expected.class_id[columns])


def assert_finds(xyxy, truth):
    """Every true box is found, and at most one thing besides."""
    assert len(truth) <= len(xyxy) <= len(truth) + 1
    assert overlaps(truth, xyxy).max(1).min() > 0.35


def command(*words, **options):
    line = [sys.executable, "-m", "water_perception", *map(str, words)]
    return subprocess.run(line, capture_output=True, text=True, timeout=300, check=False, **options)


def json_lines(result):
    assert result.returncode == 0, result.stderr
    return [json.loads(line) for line in result.stdout.splitlines()]


def assert_refused(result, *words):
    """Status 2, and a last line that names the cause."""
    assert result.returncode == 2, result.stderr
    assert "Traceback" not in result.stderr
    assert not result.stdout
    for word in words:
        assert word in result.stderr.splitlines()[-1]
