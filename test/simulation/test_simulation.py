import numpy as np
from helpers import assert_refused, command, overlaps
from rosbags.highlevel import AnyReader

from water_perception.messages.calibration import Calibration
from water_perception.messages.images import to_bgr
from water_perception.messages.incoming import add_transforms, to_boxes
from water_perception.simulation.bag import write_bag
from water_perception.simulation.scenario import Scenario
from water_perception.tracking.mapper import Mapper
from water_perception.tracking.settings import MapSettings
from water_perception.training.datasets import Dataset


def read(folder):
    with AnyReader([folder]) as reader:
        return [
            (each.topic, reader.deserialize(data, each.msgtype))
            for each, _, data in reader.messages()
        ]


def test_a_bag_of_noisy_detections_can_be_tracked_to_its_truth(tmp_path):
    assert (
        command(
            "simulate", tmp_path / "bag", "--seconds", 8, "--no-render", "--set", "litter=40"
        ).returncode
        == 0
    )
    mapper = Mapper(MapSettings(), ["camera/image_raw"], 0)
    messages = read(tmp_path / "bag")
    for topic, message in messages:
        if topic.startswith("/tf"):
            add_transforms(mapper.poses, message, static=topic == "/tf_static")
        elif topic == "/camera/camera_info":
            mapper.feeds[0].calibration = Calibration.from_message(message)
        elif topic == "/camera/detections":
            mapper.add_boxes(mapper.feeds[0], to_boxes(message), 0)
        mapper.process(0)
    truth = [
        [each.bbox.center.position.x, each.bbox.center.position.y]
        for each in dict(messages)["/truth/tracks"].detections
    ]
    assert mapper.feeds[0].health.served == 80
    assert len(mapper.tracker.tracks) > 10
    assert (
        np.median(np.linalg.norm(mapper.tracker.tracks.position[:, None] - truth, axis=2).min(1))
        < 0.4
    )
    assert_refused(command("simulate", tmp_path / "bag"), "new or empty")


def test_rendered_bags_follow_the_seed_and_show_their_truth(tmp_path, detector):
    for name in "ab":
        (tmp_path / name).mkdir()
        write_bag(tmp_path / name, Scenario(seed=3, width=640, area=5, litter=8), 0.2, render=True)
    first, second = (dict(read(tmp_path / name)) for name in "ab")
    image = to_bgr(first["/camera/image_raw"])
    np.testing.assert_array_equal(image, to_bgr(second["/camera/image_raw"]))
    truth = to_boxes(first["/truth/detections"]).found
    assert np.median(overlaps(truth.xyxy, detector.detect(image).xyxy).max(1)) > 0.6


def test_training_images_have_no_split_to_score_on(tmp_path):
    assert command("simulate", tmp_path / "set", "--training-images", 3).returncode == 0
    dataset = Dataset(tmp_path / "set")
    assert list(dataset.splits) == ["train"]
    assert sum(len(sample.boxes) for sample in dataset.samples("train", ["debris"])) > 0
