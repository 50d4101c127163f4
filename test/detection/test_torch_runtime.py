"""The torch runtime on the CPU and, where there is one, on a GPU. Needs neither ROS nor OpenVINO."""

from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest
import torch
from helpers import assert_finds, assert_same_boxes, litter_scene, overlaps

from water_perception import Detector
from water_perception.detection.runtime import KEPT_SHAPES
from water_perception.errors import DeviceError

needs_gpu = pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA GPU")
devices = pytest.mark.parametrize("device", ["torch-cpu", pytest.param("cuda", marks=needs_gpu)])


@devices
@pytest.mark.parametrize("size", [(1280, 720), (640, 480), (601, 1001), (3840, 2160)])
def test_boxes_are_in_the_pixels_of_the_image(device, size):
    image, truth = litter_scene(*size)
    assert_finds(Detector(device=device, warm=()).detect(image).xyxy, truth)


@devices
def test_a_frame_leaves_nothing_for_the_next(device):
    detector = Detector(device=device, warm=())
    first = detector.detect(litter_scene()[0])
    kept = first.xyxy.copy()
    for index in range(KEPT_SHAPES + 1):
        detector.detect(litter_scene(640, 200 + 32 * index, seed=index)[0])
    np.testing.assert_array_equal(first.xyxy, kept)
    assert_same_boxes(detector.detect(litter_scene()[0]), first)


@devices
def test_read_only_and_reversed_arrays_work(device):
    detector, image = Detector(device=device, warm=()), litter_scene()[0]
    frozen = np.frombuffer(image.tobytes(), np.uint8).reshape(image.shape)
    for view in frozen, image[..., ::-1].copy()[..., ::-1]:
        assert_same_boxes(detector.detect(view), detector.detect(image))


@devices
@pytest.mark.parametrize("config", ["yolov8n.yaml", "yolo26n.yaml"])
def test_a_users_checkpoint_keeps_its_boxes_across_shapes(device, config, stock_checkpoint):
    options = {"confidence": 0.01, "trust_model": True, "iou": 1, "max_detections": 3000}
    detector = Detector(stock_checkpoint(config), device, **options)
    reference = Detector(stock_checkpoint(config), "torch-cpu", **options)
    for size in (1280, 720), (640, 480), (1280, 720):
        image = litter_scene(*size)[0]
        best = reference.detect(image)[:10]
        assert len(best) == 10  # Random weights magnify half precision's rounding.
        assert np.median(overlaps(best.xyxy, detector.detect(image).xyxy).max(1)) > 0.85


@needs_gpu
@pytest.mark.parametrize("model", ["skimmer", "improved", "aplight"])
def test_half_precision_in_a_graph_matches_float32(model):
    detector, reference = Detector(model), Detector(model, "torch-cpu")
    assert "float16" in detector.runtime
    assert "CUDA graph" in detector.runtime
    for seed, size in enumerate([(1280, 720), (640, 480), (1280, 720)]):
        image = litter_scene(*size, seed)[0]
        assert_same_boxes(detector.detect(image), reference.detect(image), iou=0.85, score=0.02)


@needs_gpu
def test_threads_share_a_graph():
    detector, images = Detector(warm=()), [litter_scene(seed=seed)[0] for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        for image, found in zip(images, pool.map(detector.detect, images), strict=True):
            assert_same_boxes(found, detector.detect(image))


@needs_gpu
def test_a_gpu_that_is_not_there_is_named():
    with pytest.raises(DeviceError, match="cannot use cuda:99"):
        Detector(device="cuda:99")
