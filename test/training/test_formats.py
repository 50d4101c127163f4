"""One picture with one box, in the layouts that data sets are downloaded in."""

import json
import shutil

import cv2
import numpy as np
import pytest
from helpers import litter_scene
from PIL import Image

from water_perception.errors import DataError
from water_perception.sources.images import read_image
from water_perception.training.datasets import Dataset, open_datasets
from water_perception.training.duplicates import find_duplicates

BOX = [10, 4, 30, 16]
CLEAN = [[10 / 80, 4 / 40, 30 / 80, 16 / 40]]


def picture(orientation=1):
    pixels, exif = np.zeros((40, 80, 3), np.uint8), Image.Exif()
    pixels[BOX[1] : BOX[3], BOX[0] : BOX[2]], exif[0x0112] = 255, orientation
    return lambda path: Image.fromarray(pixels).save(path, exif=exif)


def coco(name="a.jpg", size=(80, 40), **changes):
    annotation = {"id": 7, "image_id": 0, "category_id": 4, "bbox": [10, 4, 20, 12]}
    content = {
        "categories": [
            {"id": 0, "name": "project", "supercategory": "none"},
            {"id": 4, "name": "duck", "supercategory": "project"},
        ],
        "images": [{"id": 0, "file_name": name, "width": size[0], "height": size[1]}],
        "annotations": [annotation | changes],
    }
    return json.dumps(content)


def voc(name="a.jpg", size=(80, 40), box=BOX):
    corners = "".join(
        f"<{key}>{value}</{key}>"
        for key, value in zip(["xmin", "ymin", "xmax", "ymax"], box, strict=True)
    )
    part = "<part><name>beak</name><bndbox><xmin>1</xmin></bndbox></part>"
    return (
        f"<annotation><filename>{name}</filename><size><width>{size[0]}</width><height>{size[1]}</height>"
        f"</size>\r\n<object>{part}<name> duck </name><bndbox>{corners}</bndbox></object></annotation>"
    )


def write(root, files):
    for name, content in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        content(root / name) if callable(content) else (root / name).write_text(content, "utf-8")
    return root


YOLO = "0 0.25 0.25 0.25 0.3"
LAYOUTS = {
    "Roboflow COCO": {"train/a.jpg": picture(), "train/_annotations.coco.json": coco()},
    "COCO 2017": {
        "train2017/a.jpg": picture(),
        "val2017/a.jpg": "another file of that name",
        "annotations/instances_train2017.json": "\ufeff" + coco(),
        "annotations/captions_train2017.json": '{"annotations": []}',
    },
    "CVAT COCO": {"images/default/a.jpg": picture(), "annotations/instances_default.json": coco()},
    "Label Studio COCO": {
        "images/a.jpg": picture(),
        "result.json": coco("C:\\media\\images\\a.jpg"),
    },
    "COCO outlines": {
        "a.jpg": picture(),
        "labels.json": coco(bbox=[], segmentation=[[10, 4, 30, 9, 20, 16]]),
    },
    "COCO, scaled since": {
        "a.jpg": picture(),
        "a.json": coco(size=(160, 80), bbox=["20", 8, 40, 24]),
    },
    "VOC devkit": {
        "VOC2012/JPEGImages/a.jpg": picture(),
        "VOC2012/Annotations/a.xml": voc(),
        "VOC2012/ImageSets/Main/trainval.txt": "a\r\n",
    },
    "Roboflow VOC": {"train/a.jpg": picture(), "train/a.xml": voc()},
    "LabelImg, renamed since": {"a.JPG": picture(), "a.xml": voc("IMG_1.png", (0, 0))},
    "Label Studio YOLO": {"images/a.jpg": picture(), "labels/a.txt": YOLO, "classes.txt": "duck\n"},
    "CVAT YOLO": {
        "obj_train_data/a.jpg": picture(),
        "obj_train_data/a.txt": YOLO,
        "obj.names": "duck",
    },
    "CVAT Ultralytics": {
        "images/train/a.jpg": picture(),
        "labels/train/a.txt": YOLO,
        "train.txt": "data/images/train/a.jpg\n",
        "data.yaml": "Train: train.txt\nnames: {0: duck}\npath: .",
    },
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_each_layout_gives_the_clean_box(layout, tmp_path):
    dataset = Dataset(write(tmp_path / "set", LAYOUTS[layout]))
    (sample,) = dataset.samples("train", ["goose", "duck"])
    assert (dataset.name, dataset.classes, sample.class_id.tolist()) == ("set", ["duck"], [1])
    np.testing.assert_allclose(sample.boxes, CLEAN, atol=1e-6)


@pytest.mark.parametrize("orientation", range(2, 9))
@pytest.mark.parametrize("tool_turns_photos", [True, False])
def test_boxes_lie_on_their_object_in_a_turned_photo(orientation, tool_turns_photos, tmp_path):
    """The second photo lies on its side, and so shows what the tool did."""
    for name, turn in ("a", orientation), ("b", 6):
        image = read_image(write(tmp_path, {f"{name}.jpg": picture(turn)}) / f"{name}.jpg")
        x, y, width, height = cv2.boundingRect((image[..., 0] > 127).astype(np.uint8))
        upright = image.shape[1::-1], [x, y, x + width, y + height]
        write(tmp_path, {f"{name}.xml": voc(name, *upright) if tool_turns_photos else voc(name)})
    for sample in Dataset(tmp_path).samples("train", ["duck"]):
        image = read_image(sample.image)
        left, top, right, bottom = sample.pixel_boxes(image)[0].round().astype(int)
        assert (
            (image[top:bottom, left:right, 0] > 127).sum() == (right - left) * (bottom - top) == 240
        )


@pytest.mark.parametrize(
    ("name", "content", "words"),
    [
        ("a.json", coco()[:-9], r"a\.json is not valid JSON.*line 1"),
        ("a.json", coco(category_id=9), r"\(id 7\): category_id 9"),
        ("a.json", coco(bbox=[70, 4, 50, 9]), r"\(id 7\): the box lies outside"),
        ("a.json", coco(bbox=[0.1, 0.1, 0.2, 0.2]), "fractions"),
        ("a.json", coco(size=(40, 40)), "40x40, and it is 80x40"),
        ("a.json", coco("b.jpg"), r"b\.jpg, which is not in"),
        ("a.xml", voc()[:-5], r"a\.xml is not valid XML.*line 2"),
        ("a.xml", voc(box=[10, 4, "3,5", 16]), r"a\.xml, object 1"),
        ("a.xml", voc(box=[10, 4, 10, 16]), "no area"),
        ("a.csv", "a.jpg,1,2,3,4", "is not a data set"),
    ],
)
def test_a_bad_label_is_named_by_its_place(name, content, words, tmp_path):
    with pytest.raises(DataError, match=words):
        Dataset(write(tmp_path, {"a.jpg": picture(), name: content})).samples("train", ["duck"])


def test_a_set_without_a_val_split_gives_up_its_last_images(tmp_path):
    files = {
        f"{number}.{kind}": each
        for number in range(20)
        for kind, each in (("jpg", picture()), ("xml", voc()))
    }
    (dataset,) = open_datasets([write(tmp_path, files)], with_val=True)
    assert [each.image.stem for each in dataset.samples("val", ["duck"])] == ["17", "18", "19"]
    assert len(dataset.samples("train", ["duck"])) == 17


def test_a_scaled_mirror_image_is_a_duplicate_and_other_litter_on_the_same_water_is_not(tmp_path):
    paths = [tmp_path / f"{name}.jpg" for name in ("first", "copy", "other")]
    first = litter_scene(seed=0)[0]
    for path, image in zip(
        paths, (first, cv2.resize(first[:, ::-1], (640, 640)), litter_scene(seed=1)[0]), strict=True
    ):
        cv2.imwrite(str(path), image)
    assert find_duplicates({"train": paths[:1], "val": paths[1:]}) == {
        ("train", "val"): [tuple(paths[:2])]
    }


def test_no_output_goes_into_a_data_set(cli, drawn_set, tmp_path):
    copy = shutil.copytree(drawn_set, tmp_path / "copy")
    for command in "train", "val":
        result = cli(command, copy, "--out", copy / "train/images/result")
        assert (result.returncode, "into the data set" in result.stderr) == (2, True)


def test_namesakes_in_other_folders_are_never_mixed_up(tmp_path):
    files = {f"JPEGImages/{each}/a.jpg": picture() for each in "xy"} | {
        f"Annotations/{each}/a.xml": voc() for each in "xy"
    }
    lists = {"ImageSets/Main/train.txt": "x/a", "ImageSets/Main/val.txt": "y/a"}
    dataset = Dataset(write(tmp_path / "voc", files | lists))
    assert [
        dataset.samples(split, ["duck"])[0].image.parent.name for split in ("train", "val")
    ] == ["x", "y"]
    content = json.loads(coco("x/a.jpg"))
    content["images"].append({"id": 1, "file_name": "y/a.jpg"})
    with pytest.raises(DataError, match="both lead to"):
        Dataset(
            write(tmp_path / "coco", {"x/a.jpg": picture(), "a.json": json.dumps(content)})
        ).samples("train", ["duck"])


def test_a_test_split_that_is_named_by_itself_is_not_trained_on(tmp_path):
    write(tmp_path, {"test/a.jpg": picture(), "test/_annotations.coco.json": coco()})
    assert Dataset(tmp_path / "test/_annotations.coco.json").training_split is None
