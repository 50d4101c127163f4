import sys

import pytest
from helpers import ROOT
from rcl_interfaces.srv import GetParameters

from water_perception import WaterPerceptionError
from water_perception.nodes.parameters import TrackerParameters
from water_perception.nodes.reference import reference_files


@pytest.mark.parametrize(("name", "text"), reference_files().items(), ids=reference_files())
def test_the_made_files_are_up_to_date(name, text):
    assert (ROOT / name).read_text() == text, "run python -m water_perception.nodes.reference"


@pytest.mark.parametrize(
    "values",
    [
        {"water_level": "low"},
        {"water_level": float("inf")},
        {"route_stops": 2.5},
        {"route_stops": True},
        {"cameras": []},
        {"collector": "[[0, 0], [1, 1]]"},
        {"hull_mask": "[[0, 720], [640, 600], [1280, 720]]"},
        {"image_width": 640},
    ],
)
def test_a_bad_value_is_named(values):
    with pytest.raises(WaterPerceptionError, match=next(iter(values))):
        TrackerParameters(**values)


def test_the_shipped_file_loads_and_options_win_over_files(probe, tmp_path):
    (tmp_path / "own.yaml").write_text(
        "/**/detector:\n  ros__parameters:\n    model: absent\n    iou: 0.4\n"
    )
    files = ["--params-file", ROOT / "config/params.yaml", "--params-file", tmp_path / "own.yaml"]
    probe.start(
        sys.executable,
        "-m",
        "water_perception",
        "live",
        "--model",
        "aplight",
        *probe.ros_args({}),
        *files,
    )
    assert probe.state("detector") == probe.state("tracker") == "active"
    iou, confidence = probe.call(
        GetParameters, "detector/get_parameters", names=["iou", "confidence"]
    ).values
    assert iou.double_value == 0.4
    assert 0 < confidence.double_value < 1
