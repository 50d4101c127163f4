from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from helpers import assert_same_boxes, litter_scene

from water_perception.errors import ImageError
from water_perception.messages.images import to_bgr, to_reduced
from water_perception.messages.topics import beside
from water_perception.messages.typestore import build

WIDTH, HEIGHT = 32, 16
COLOUR = np.array([40, 110, 200], np.uint8)
BGR = np.tile(COLOUR, (HEIGHT, WIDTH, 1))
Y, U, V = 127, 84, 173  # The same colour by BT.601.


def raw(encoding, pixels, *, padding=0, big=False, **changes):
    rows = np.ascontiguousarray(pixels).reshape(len(pixels), -1).view(np.uint8)
    rows = np.pad(rows, ((0, 0), (0, padding)), constant_values=255)
    fields = {"width": WIDTH, "height": HEIGHT, "step": rows.shape[1], "data": rows.tobytes()}
    return SimpleNamespace(encoding=encoding, is_bigendian=big, **fields | changes)


def mosaic(pattern):
    tile = np.array([COLOUR["bgr".index(letter)] for letter in pattern]).reshape(2, 2)
    return np.tile(tile, (HEIGHT // 2, WIDTH // 2))


def pairs(first, second, rows=HEIGHT):
    return np.tile(np.array([first, second], np.uint8), (rows, WIDTH // 2))


ALPHA, LUMA = np.full((HEIGHT, WIDTH), 9, np.uint8), pairs(Y, Y)
ANY_DEPTH = {
    "bgr": BGR,
    "rgb": BGR[..., ::-1],
    "bgra": np.dstack([BGR, ALPHA]),
    "rgba": np.dstack([BGR[..., ::-1], ALPHA]),
}
ANY_DEPTH |= {f"bayer_{pattern}": mosaic(pattern) for pattern in ("rggb", "bggr", "gbrg", "grbg")}
CASES = {f"{name}8": pixels for name, pixels in ANY_DEPTH.items()}
CASES |= {f"{name}16": pixels.astype("<u2") * 257 for name, pixels in ANY_DEPTH.items()}
CASES |= dict.fromkeys(["uyvy", "yuv422"], np.dstack([pairs(U, V), LUMA]))
CASES |= dict.fromkeys(["yuyv", "yuv422_yuy2"], np.dstack([LUMA, pairs(U, V)]))
CASES |= {
    "nv12": np.vstack([LUMA, pairs(U, V, 8)]),
    "nv21": np.vstack([LUMA, pairs(V, U, 8)]),
    "8UC3": BGR,
}


@pytest.mark.parametrize("padding", [0, 7])
@pytest.mark.parametrize("encoding", CASES)
def test_each_colour_encoding_gives_the_same_colour(encoding, padding):
    result = to_bgr(raw(encoding, CASES[encoding], padding=padding))
    assert result.dtype == np.uint8
    np.testing.assert_allclose(result, BGR, atol=2)


def test_planar_yuv_with_a_step_that_counts_all_planes():
    np.testing.assert_allclose(to_bgr(raw("nv12", CASES["nv12"], step=WIDTH * 3 // 2)), BGR, atol=2)
    full = np.vstack([LUMA, pairs(U, V, 2 * HEIGHT)])
    for step in WIDTH, 3 * WIDTH:
        np.testing.assert_allclose(to_bgr(raw("nv24", full, step=step)), BGR, atol=2)


@pytest.mark.parametrize("bits", [8, 10, 12, 14, 16])
@pytest.mark.parametrize("order", "<>")
def test_mono_fills_the_range_whatever_the_sensors_depth(bits, order):
    ramp = np.tile(np.arange(0, 256, 8), (HEIGHT, 1))
    pixels = (ramp << (bits - 8)).astype(f"{order}u2")
    expected = np.dstack([ramp] * 3)
    np.testing.assert_array_equal(to_bgr(raw("mono16", pixels, big=order == ">")), expected)
    np.testing.assert_array_equal(to_bgr(raw("mono8", ramp.astype(np.uint8))), expected)


def compressed(format, pixels, suffix):
    return SimpleNamespace(format=format, data=cv2.imencode(suffix, pixels)[1].tobytes())


@pytest.mark.parametrize(
    ("format", "pixels", "suffix"),
    [
        ("jpeg", BGR, ".jpg"),
        ("", BGR, ".png"),
        ("rgb8; jpeg compressed bgr8", BGR, ".jpg"),
        ("rgb8; jpeg compressed rgb8", CASES["rgb8"], ".jpg"),
        ("rgb8; tiff compressed ", CASES["rgb8"], ".tiff"),
        ("bgra8; png compressed bgra8", CASES["bgra8"], ".png"),
        ("bgr16; png compressed bgr16", CASES["bgr16"], ".png"),
        ("bayer_rggb8; png compressed ", mosaic("rggb"), ".png"),
    ],
)
def test_compressed_formats(format, pixels, suffix):
    np.testing.assert_allclose(to_bgr(compressed(format, pixels, suffix)), BGR, atol=2)


NOISE = cv2.imencode(".jpg", np.random.default_rng(0).integers(0, 255, (64, 64, 3), np.uint8))[
    1
].tobytes()


@pytest.mark.parametrize(
    ("message", "words"),
    [
        (raw("32FC1", BGR), "not that of a colour or mono camera"),
        (raw("16UC1", BGR), "not that of a colour or mono camera"),
        (raw("bgr8", BGR, data=b"abc"), "3 bytes"),
        (raw("bgr8", LUMA), "step 32"),
        (raw("nv12", LUMA), "do not make"),
        (raw("bgr8", BGR, width=0), "empty"),
        (raw("bgr8", BGR, width=10**5, height=10**5), "over the limit"),
        (raw("yuyv", CASES["yuyv"], width=31), "even sides"),
        (SimpleNamespace(format="jpeg", data=b""), "not an image"),
        (SimpleNamespace(format="jpeg", data=NOISE[: len(NOISE) // 2]), "cut short"),
        (SimpleNamespace(format="16UC1; compressedDepth png", data=b""), "depth"),
        (compressed("png", np.zeros((9000, 9000), np.uint8), ".png"), "over the limit"),
    ],
)
def test_bad_frames_name_their_fault(message, words):
    with pytest.raises(ImageError, match=words):
        to_bgr(message)


@pytest.mark.parametrize(
    "encoding", ["rgb8", "bgra8", "mono8", "yuv422", "yuv422_yuy2", "bayer_grbg8"]
)
def test_agrees_with_cv_bridge(encoding):
    bridge = pytest.importorskip("cv_bridge").CvBridge()
    message = bridge.cv2_to_imgmsg(
        np.random.default_rng(0).integers(0, 255, CASES.get(encoding, LUMA).shape, np.uint8)
    )
    message.encoding = encoding
    np.testing.assert_array_equal(to_bgr(message), bridge.imgmsg_to_cv2(message, "bgr8"))


@pytest.mark.parametrize(
    ("topic", "expected"),
    [
        ("camera/image_raw", "camera/detections"),
        ("/boat/bow/image_rect/compressed", "/boat/bow/detections"),
        ("/image_raw", "/detections"),
        ("image_raw/compressed", "detections"),
    ],
)
def test_topics_beside_an_image(topic, expected):
    assert beside(topic, "detections") == expected


@pytest.mark.parametrize(
    ("size", "factor"), [((1279, 720), 1), ((1281, 721), 2), ((3840, 2160), 4)]
)
def test_a_reduced_jpeg_gives_the_boxes_of_the_whole_one(detector, size, factor):
    data = cv2.imencode(".jpg", litter_scene(*size)[0])[1].ravel()
    message = build(
        "sensor_msgs/msg/CompressedImage", {"format": "bgr8; jpeg compressed bgr8", "data": data}
    )
    image = to_reduced(message, 640)
    assert (image.factor, image.size) == (factor, size)
    assert_same_boxes(
        image.enlarge(detector.detect(image.bgr, confidence=0.2)),
        detector.detect(to_bgr(message), confidence=0.2),
        iou=0.8,
        score=0.3,  # At an odd size the two differ by a fraction of a pixel, which scores feel.
    )


@pytest.mark.parametrize(("size", "factor"), [((256, 64), 4), ((260, 66), 2), ((257, 64), 1)])
def test_raw_colour_is_halved_before_it_is_converted(size, factor):
    rgb = np.random.default_rng(0).integers(0, 256, (*size[::-1], 3), np.uint8)
    raw = {"encoding": "rgb8", "step": 3 * size[0], "data": rgb.tobytes()}
    reduced = to_reduced(SimpleNamespace(width=size[0], height=size[1], **raw), 60)
    assert (reduced.factor, reduced.size) == (factor, size)
    expected = cv2.resize(rgb, None, fx=1 / factor, fy=1 / factor, interpolation=cv2.INTER_AREA)
    np.testing.assert_allclose(reduced.bgr[..., ::-1], expected, atol=1)
