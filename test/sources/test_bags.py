import shutil
import sqlite3
from contextlib import closing
from dataclasses import replace

import numpy as np
import pytest
from bags import cut, messages, write_ros1, write_ros2

from water_perception.errors import DataError
from water_perception.messages.incoming import to_boxes
from water_perception.messages.typestore import build
from water_perception.sources.bags.inputs import find_cameras, find_inputs
from water_perception.sources.bags.recording import Recording, decode

BOXES = "/camera/detections"


@pytest.fixture(scope="module")
def rows(boxes_bag):
    return [row for row in messages(boxes_bag) if row[0] not in ("/odom", "/truth/tracks")]


def file_in(folder):
    return next(file for file in folder.iterdir() if file.suffix != ".yaml")


def split(folder, rows):
    folder.mkdir()
    for number in range(11):
        part = rows[number * len(rows) // 11 : (number + 1) * len(rows) // 11]
        file_in(write_ros2(folder.parent / str(number), part)).rename(
            folder / f"trip_{number}.mcap"
        )
    return folder


FORMS = {
    "mcap": lambda to, rows: file_in(write_ros2(to, rows)),
    "mcap, chunks compressed": lambda to, rows: file_in(
        write_ros2(to, rows, compression="STORAGE")
    ),
    "mcap, messages compressed": lambda to, rows: file_in(
        write_ros2(to, rows, compression="MESSAGE")
    ),
    "sqlite3": lambda to, rows: file_in(write_ros2(to, rows, "SQLITE3")),
    "sqlite3 without definitions": lambda to, rows: file_in(
        write_ros2(to, rows, "SQLITE3", definitions=False)
    ),
    "sqlite3, file compressed": lambda to, rows: file_in(write_ros2(to, rows, "SQLITE3", "FILE")),
    "ros1": lambda to, rows: write_ros1(to.with_suffix(".bag"), rows),
    "ros1, lz4": lambda to, rows: write_ros1(to.with_suffix(".bag"), rows, "LZ4"),
    "ros1, bz2": lambda to, rows: write_ros1(to.with_suffix(".bag"), rows, "BZ2"),
}


def boxes_in(path):
    bag = Recording(path)
    found = [to_boxes(decode(raw)) for raw in bag.read([BOXES])]
    return [
        (each.stamp, each.found.xyxy.tolist(), each.found.score.tolist()) for each in found
    ], bag.losses


@pytest.mark.parametrize("form", FORMS)
def test_every_form_gives_the_same_messages_whole_and_their_start_when_cut(
    form, rows, boxes_bag, tmp_path
):
    expected, file = boxes_in(boxes_bag)[0], FORMS[form](tmp_path / "bag", rows)
    file = file.rename(file.with_name(f"odd #1? {file.name}"))
    assert boxes_in(file) == boxes_in(file.parent) == (expected, [])
    whole = file.read_bytes()
    for zeros in False, True:
        file.write_bytes(whole)
        found, losses = boxes_in(cut(file, 0.7, zeros))
        assert 0.35 * len(expected) < len(found) < len(expected)
        assert found == expected[: len(found)]
        assert "lost" in losses[0]
        assert [*file.parent.iterdir()] == [file]


def test_a_split_bag_is_read_in_order_and_an_empty_last_file_is_named(rows, boxes_bag, tmp_path):
    folder = split(tmp_path / "trip", rows)
    (folder / "trip_11.mcap").touch()
    found, (loss,) = boxes_in(folder)
    assert found == boxes_in(boxes_bag)[0]
    assert "trip_11.mcap is empty" in loss
    (folder / "other.mcap").touch()
    with pytest.raises(DataError, match=r"several recordings: name one of other\.mcap"):
        Recording(folder)


def test_a_bag_that_lyrical_split_is_one_recording(rows, boxes_bag, tmp_path):
    folder = split(tmp_path / "trip", rows)
    for file in folder.glob("*.mcap"):
        number = int(file.stem.removeprefix("trip_"))
        file.rename(folder / f"{number}_trip_2027_01_02-10_{number:02}_00.mcap")
    assert boxes_in(folder) == boxes_in(boxes_bag)


def test_a_file_that_the_metadata_lists_is_missed(boxes_bag, tmp_path):
    folder = shutil.copytree(boxes_bag, tmp_path / "bag")
    metadata = folder / "metadata.yaml"
    metadata.write_text(
        metadata.read_text().replace("- boxes.mcap", "- boxes.mcap\n  - boxes_1.mcap")
    )
    assert "boxes_1.mcap is missing" in Recording(metadata).losses[0]


def test_messages_still_in_the_write_ahead_log_are_read(rows, tmp_path):
    file = file_in(write_ros2(tmp_path / "bag", rows, "SQLITE3"))
    with closing(sqlite3.connect(file)) as database:
        database.execute("PRAGMA journal_mode=WAL")
        database.execute(
            "INSERT INTO messages (topic_id, timestamp, data) "
            "SELECT topic_id, timestamp + 10000000000, data FROM messages WHERE id <= 100"
        )
        database.commit()
        copy = shutil.copytree(
            file.parent, tmp_path / "copy", ignore=shutil.ignore_patterns("*-shm")
        )
    before = {each: each.read_bytes() for each in copy.iterdir()}
    assert len(messages(copy)) == len(rows) + 100
    assert {each: each.read_bytes() for each in copy.iterdir()} == before


def test_a_cut_database_gives_rows_that_sqlite_can_no_longer_reach(tmp_path):
    """Once the root of the table splits, its first child lies late in the file."""
    images = [
        build("sensor_msgs/msg/CompressedImage", {"data": np.full(6500, n % 256)})
        for n in range(700)
    ]
    file = file_in(
        write_ros2(
            tmp_path / "bag", [("/image", n, each) for n, each in enumerate(images)], "SQLITE3"
        )
    )
    found = messages(cut(file, 0.5))
    assert 330 < len(found) < 355
    assert all((each.data == images[time].data).all() for _, time, each in found)


def test_a_damaged_chunk_costs_only_its_own_messages(images_bag, tmp_path):
    file = file_in(write_ros2(tmp_path / "bag", messages(images_bag), compression="STORAGE"))
    content = bytearray(file.read_bytes())
    at = content.index(b"\x28\xb5\x2f\xfd", len(content) // 2)
    content[at : at + 8] = b"damaged!"
    file.write_bytes(content)
    bag = Recording(file)
    times = [raw.time for raw in bag.read(["/camera/image_raw"])]
    assert 13 <= len(set(times)) == len(times) < 16
    assert times[-1] - times[0] == 1_500_000_000
    assert "damaged stretch" in bag.losses[0]


@pytest.mark.parametrize(
    "content", [b"", b"not a bag", b"\x89MCAP0\r\n\1", b"SQLite format 3\0" + bytes(200)]
)
def test_what_is_no_bag_is_refused(content, tmp_path):
    (tmp_path / "a.mcap").write_bytes(content)
    with pytest.raises(DataError, match=r"a\.mcap"):
        Recording(tmp_path / "a.mcap")


def test_topics_are_found_or_listed(images_bag, tmp_path):
    first = {topic: message for topic, _, message in messages(images_bag)}
    image, info, tf = (first[name] for name in ("/camera/image_raw", "/camera/camera_info", "/tf"))
    stern = replace(image.header, frame_id="stern")
    topics = {
        "/boat/bow/rgb": image,
        "/boat/bow/depth": replace(image, encoding="16UC1"),
        "/boat/bow/detections/image": image,
        "/boat/bow/rgb/zstd": image,
        "/calibration/front": info,
        "/calibration/back": replace(info, header=stern),
        **dict.fromkeys(["/boat/tf", "/other/tf", "/tf_static"], tf),
    }
    bag = Recording(
        write_ros2(tmp_path / "one", [(name, 1, each) for name, each in topics.items()])
    )
    inputs = find_inputs(bag, find_cameras(bag, []))
    assert inputs.frames + inputs.context == [
        "/boat/bow/rgb",
        "/calibration/front",
        "/boat/tf",
        "/tf_static",
    ]
    topics["/stern/image"] = replace(image, header=stern)
    bag = Recording(
        write_ros2(tmp_path / "two", [(name, 1, each) for name, each in topics.items()])
    )
    with pytest.raises(DataError, match=r"--camera from /boat/bow/rgb, /stern/image$"):
        find_cameras(bag, [])
    with pytest.raises(DataError, match=r"--tf \(tf_topic\) from /boat/tf, /other/tf"):
        find_inputs(bag, find_cameras(bag, ["stern/image"]))
    assert find_inputs(bag, ["/stern/image"], tf="boat/tf").infos == ["/calibration/back"]


def test_a_file_without_an_index_that_holds_one_topic_after_another_is_read_in_order(
    rows, tmp_path
):
    file = file_in(write_ros2(tmp_path / "bag", sorted(rows, key=lambda row: row[0])))
    file.write_bytes(file.read_bytes().replace(b"\4\0\0\0ros2", b"\4\0\0\0none", 1))
    assert [time for _, time, _ in messages(file)] == [time for _, time, _ in rows]
    assert not Recording(file).losses
