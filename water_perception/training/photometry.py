"""Random changes of colour and image quality, standing in for other water and other cameras."""

import cv2
import numpy as np

LUMA = np.tile([0.114, 0.587, 0.299], (3, 1))
MONO_CAMERA = 0.08
WET_LENS = 0.06


def recolour(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Change hue, saturation, white balance, contrast and brightness in one pass."""
    turn = rng.uniform(-np.pi, np.pi) if rng.random() < 0.25 else rng.normal(0, 0.12)
    hue = cv2.Rodrigues(np.full(3, turn / np.sqrt(3)))[0]
    saturation = rng.uniform(0.4, 1.5)
    matrix = (saturation * hue + (1 - saturation) * LUMA) * rng.uniform(0.92, 1.08, (3, 1))
    if rng.random() < MONO_CAMERA:
        matrix = LUMA
    contrast, brightness = rng.uniform(0.7, 1.35), rng.uniform(0.6, 1.25)
    offset = np.full(3, 110 * (1 - contrast))
    return cv2.transform(bgr, brightness * np.column_stack([contrast * matrix, offset]))


def degrade(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """Sometimes wet the lens, blur or sharpen, add sensor noise, and compress."""
    if rng.random() < WET_LENS:
        bgr = _with_drops(bgr, rng)
    if rng.random() < 0.35:
        blurred = cv2.GaussianBlur(bgr, (5, 5), rng.uniform(0.5, 1.1))
        amount = rng.uniform(-1, 1)
        bgr = cv2.addWeighted(bgr, 1 - amount, blurred, amount, 0)
    if rng.random() < 0.25:
        noise = rng.integers(0, 256, bgr.shape, np.uint8)
        strength = rng.uniform(0.01, 0.07)
        bgr = cv2.addWeighted(bgr, 1, noise, strength, -128 * strength)
    if rng.random() < 0.15:
        encoded = cv2.imencode(".jpg", bgr, [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(40, 95))])[
            1
        ]
        bgr = np.asarray(cv2.imdecode(encoded, cv2.IMREAD_COLOR))
    return bgr


def _with_drops(bgr: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A drop is out of focus, and shows the whole view upside down."""
    cover: np.ndarray = np.zeros(bgr.shape[:2], np.float32)
    for centre in rng.uniform(0, bgr.shape[1::-1], (rng.integers(1, 5), 2)):
        sides = rng.uniform(10, 40) * rng.uniform(0.8, 1.25, 2)
        cv2.ellipse(cover, (centre.tolist(), sides.tolist(), 0), [rng.uniform(0.3, 0.7)], -1)
    cover = cv2.GaussianBlur(cover, (0, 0), rng.uniform(1, 3))
    seen = cv2.convertScaleAbs(cv2.blur(cv2.flip(bgr, -1), (15, 15)), beta=rng.uniform(0, 70))
    return cv2.blendLinear(seen, bgr, cover, 1 - cover)
