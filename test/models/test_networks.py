import copy

import numpy as np
import pytest
import torch

from water_perception.detection.architecture import Architecture
from water_perception.detection.boxes import from_cells
from water_perception.errors import ModelError
from water_perception.models.blocks import GSConv, RFAConv
from water_perception.models.deployed import DenseDetector, SparseDetector
from water_perception.models.network import Network


def build(text, classes=1):
    torch.manual_seed(0)
    return Network(Architecture.parse(text), [str(index) for index in range(classes)])


@pytest.mark.parametrize(
    ("text", "paper"),
    [
        ("yolov8n", 8.1),
        ("yolov8n+rfaconv", 8.2),
        ("yolov8n+slim_neck", 7.3),
        ("yolov8n+asff", 15.4),
        ("yolov8n+mpdiou", 8.1),
        ("yolov8n+rfaconv+asff", 15.4),
        ("yolov8n+asff+slim_neck", 14.1),
        ("improved", 14.2),
    ],
)
def test_gflops_follow_the_debris_papers_table_2(text, paper):
    assert build(text, 4).counts()[1] == pytest.approx(paper, abs=0.15)


@pytest.mark.parametrize(
    ("text", "millions", "gflops"),
    [
        ("yolov8n+taps=16,18,21", 3.01, 6.7),
        ("yolov8n+faster_detect", 2.87, 6.1),
        ("yolov8n+taps=19,19,19", 3.50, 6.2),
        ("aplight+uib=3,4", 2.58, 5.7),
        ("aplight", 2.74, 5.5),
    ],
)
def test_counts_follow_the_aplight_papers_tables(text, millions, gflops):
    parameters, counted = build(text, 12).counts()
    assert (round(parameters / 1e6, 2), round(counted, 1)) == (millions, gflops)


def test_all_switches_off_is_stock_and_ultralytics_is_left_as_it_was():
    from ultralytics.nn import tasks

    before = dict(vars(tasks))
    tasks.DetectionModel("yolo11n.yaml", verbose=False)  # Flips the flag that picks Detect's form.
    assert build("improved", 4).counts()[0] == 4_001_840
    stock = tasks.DetectionModel("yolov8n.yaml", nc=1, verbose=False)
    assert not any(stock.load_state_dict(build("yolov8n").state_dict()))
    assert dict(vars(tasks)) == before


@pytest.mark.parametrize(
    "text", ["resnet", "yolov8n+wings", "improved+uib", "aplight+asff", "aplight+uib=5"]
)
def test_impossible_architectures_are_refused(text):
    with pytest.raises(ModelError):
        Architecture.parse(text)


def test_rfaconv_equals_tiling_and_a_stride_3_convolution():
    block, x = RFAConv(4).eval(), torch.randn(1, 4, 5, 6)
    weights = block.attention(block.pool(x)).view(1, 4, 9, 5, 6).softmax(2)
    tiled = torch.pixel_shuffle(block.features(x) * weights.flatten(1, 2), 3)
    summed = torch.conv2d(tiled, block.merge.conv.weight.view(4, 4, 3, 3), stride=3)
    torch.testing.assert_close(block(x), block.merge.bn(summed).relu())


def test_gsconv_puts_even_channels_first():
    block, x = GSConv(3, 8).eval(), torch.randn(1, 3, 4, 4)
    torch.testing.assert_close(block(x)[:, [0, 4, 1, 5]], block.dense(x))


@pytest.mark.parametrize(
    "text",
    [
        "yolov8n",
        "improved",
        "aplight",
        "yolov8n+slim_neck+faster_detect",
        "skimmer",
        "yolov3-tiny",
        "yolov6n",
        "yolo26n",
    ],
)
def test_deployed_forms_give_the_trained_networks_boxes_at_every_cell(text):
    network, image = build(text, 3), torch.randint(256, (1, 64, 96, 3), dtype=torch.uint8)
    for module in network.modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1
            module.weight.data.uniform_(0.2, 0.5)
            module.bias.data.normal_(0, 0.3)
    network(torch.rand(8, 3, 64, 96))
    state = copy.deepcopy(network.eval().state_dict())
    bgr = image.permute(0, 3, 1, 2).float()
    network.model[-1].xyxy = True
    plain = network(bgr.flip(1) / 255)[0][0].T.detach().numpy()
    expected = np.column_stack([plain[:, :4], np.log(plain[:, 4:].max(1)), plain[:, 4:].argmax(1)])
    dense = DenseDetector(network)(bgr).numpy()
    sparse = [each.numpy() for each in SparseDetector(network)(image, torch.zeros(1))]
    for found in from_cells(dense[:, :4], dense[:, 4:8], dense[:, 8]), from_cells(*sparse):
        rows = np.column_stack([found.xyxy, np.log(found.score), found.class_id])
        distance = np.abs(rows[:, None] - expected[None]).max(2)
        assert max(distance.min(0).max(), distance.min(1).max()) < 0.01
    torch.testing.assert_close(network.state_dict(), state, rtol=0, atol=0)
