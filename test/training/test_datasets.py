import cv2
import numpy as np
import pytest
from PIL import Image

from water_perception.classes import merge_classes
from water_perception.errors import DataError
from water_perception.sources.images import read_image
from water_perception.training.crops import Crops, _window
from water_perception.training.datasets import Dataset
from water_perception.training.recipe import Recipe
from water_perception.training.samples import Sample

CLEAN = "train: train/images\nnames: [bottle, duck]\n"


def make(root, labels=b"1 0.5 0.25 0.2 0.1\n", description=CLEAN):
    for kind in "images", "labels":
        (root / "train" / kind).mkdir(parents=True)
    for name in "a.b.JPG", "unlabelled.png":
        cv2.imwrite(str(root / "train/images" / name), np.zeros((40, 80, 3), np.uint8))
    (root / "train/images/._a.jpg").write_bytes(b"\0\5\26\7")
    (root / "train/labels/a.b.txt").write_bytes(labels)
    (root / "data.yaml").write_text(description)
    return Dataset(root)


@pytest.mark.parametrize(
    "changes",
    [
        {},
        {"labels": b"\xef\xbb\xbf1\t0.5  0.25 0.2 0.1 \r\n\r\n"},
        {"labels": b"1.0 0.4 0.2 0.6 0.2 0.5 0.3"},
        {"labels": b"1 0.5 0.25 0.2 0.1\n1 0.5 0.25 0.2 0.1"},
        {"description": "train: ../train/images\nval:\nnames:\n  0: bottle\n  1: duck\n"},
        {"description": "path: /gone\ntrain: [train\\images]\ntest: null\nnames: [no, duck]\n"},
    ],
)
def test_sets_as_people_save_them_give_the_same_boxes(tmp_path, changes):
    dataset = make(tmp_path, **changes)
    labelled, empty = dataset.samples("train", dataset.classes)
    np.testing.assert_allclose(labelled.boxes, [[0.4, 0.2, 0.6, 0.3]])
    assert (labelled.class_id.tolist(), len(empty.boxes), list(dataset.splits)) == (
        [1],
        0,
        ["train"],
    )


@pytest.mark.parametrize(
    "line",
    [
        b"2 .5 .5 .1 .1",
        b"0 40 20 8 4",
        b"0 0,5 0,5 0,1 0,1",
        b"0 .5 .5 .1",
        b"0 nan .5 .1 .1",
        b"0 .5 .5 0 .1",
    ],
)
def test_a_bad_label_is_named_by_file_and_line(tmp_path, line):
    with pytest.raises(DataError, match=r"a\.b\.txt, line 2"):
        make(tmp_path, b"0 .5 .5 .1 .1\n" + line).samples("train", ["bottle"])


def test_litter_merges_into_debris_and_other_classes_do_not(tmp_path):
    assert merge_classes([["bottle", "can"], ["debris"]]) == ["debris"]
    assert merge_classes([["debris"], ["Plastic_Bottle", "duck"]]) == ["debris", "duck"]
    assert merge_classes([["bottle", "can"], ["Can", "duck"]]) == ["bottle", "can", "duck"]
    assert merge_classes([["debris"], ["Water-Bottles", "not trash"]]) == ["debris", "not trash"]
    dataset = make(tmp_path, b"0 .5 .5 .1 .1\n1 .2 .2 .1 .1")
    assert dataset.samples("train", ["boat", "debris"])[0].class_id.tolist() == [1]
    assert Dataset(tmp_path, one_class=True).samples("train", ["debris"])[0].class_id.tolist() == [
        0,
        0,
    ]
    with pytest.raises(DataError, match="--one-class"):
        dataset.samples("train", ["boat"])


def test_a_photo_is_turned_upright(tmp_path):
    exif = Image.Exif()
    exif[0x0112] = 6
    Image.new("RGB", (80, 40)).save(tmp_path / "photo.jpg", exif=exif)
    assert read_image(tmp_path / "photo.jpg").shape == (80, 40, 3)


def test_boxes_follow_their_object_through_scaling_and_mirror_images():
    image = np.zeros((100, 200, 3), np.uint8)
    image[20:50, 30:70] = 255
    sample = Sample.from_rows(None, [[3, 0.15, 0.2, 0.35, 0.5, 0]])
    view, rows = _window(
        image, sample, np.array([100.0, 50]), np.array([-100.0, -50]), np.array([300, 150])
    )
    painted = np.zeros(view.shape[:2], bool)
    for _, left, top, right, bottom in rows.round().astype(int):
        painted[top:bottom, left:right] = True
    assert rows[:, 0].tolist() == [3] * 9
    np.testing.assert_array_equal(view[..., 0] > 127, painted)


def test_crops_are_seeded_and_their_boxes_lie_on_the_litter(drawn_set):
    samples = Dataset(drawn_set).samples("train", ["debris"])
    first, again = (Crops([samples], Recipe(crop=128, batch=32, seed=1))[5, 0] for _ in range(2))
    assert all((first[key] == again[key]).all() for key in first)
    contrast = []
    for index, (x, y, _, _) in zip(first["batch_idx"], (first["bboxes"] * 128).int(), strict=True):
        grey = first["img"][index].float().mean(2)
        contrast.append(
            grey[y, x] - grey[max(y - 30, 0) : y + 30, max(x - 30, 0) : x + 30].median()
        )
    assert len(contrast) > 20
    assert np.mean(np.array(contrast) > 10) > 0.8
