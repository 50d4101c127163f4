"""The camera's picture of a World."""

import cv2
import numpy as np

from water_perception.simulation.scenery import COLUMNS, ROWS, TILE, TOP, Scenery
from water_perception.simulation.world import World

RIPPLE_LAYERS = [(9.0, 0.25, 0.1), (2.7, -0.12, 0.2)]
"""Metres for one tile, and the metres a second at which it slides in x and y."""
WATER_WIDTH = 640
"""Water and sky are computed at most this wide, and then enlarged."""
OVERSAMPLING = 3
LIGHT = np.array([0.3, 0.4, 0.87])


class Renderer:
    """Water that mirrors a far bank and the sky, glints on it, and litter with its reflection."""

    def __init__(self, world: World) -> None:
        self._world, self._scenery = world, Scenery(world.scenario.seed)
        size = world.camera.size
        self._shape = (size * min(1, WATER_WIDTH / size[0])).astype(int)[::-1]
        pixels = (
            (np.indices(self._shape).reshape(2, -1).T + 0.5)[:, ::-1] * size / self._shape[::-1]
        )
        self._rays = np.ascontiguousarray(
            world.camera.rays(pixels).reshape(*self._shape, 3), np.float32
        )
        self._body = np.full((*self._shape, 3), self._scenery.water, np.uint8)

    def render(self) -> np.ndarray:
        world = self._world
        picture = cv2.resize(self._background(), world.camera.size.astype(int).tolist())
        distance = np.hypot(*(world.litter - world.boat[:2]).T)
        rows = np.flatnonzero(world.afloat & (distance < 25))
        rows = rows[np.argsort(-distance[rows])]
        skins, colours = world.outlines(rows), world.shapes.colours[rows]
        (upright, depth), (mirrored, _) = world.project(skins), world.project(skins * [1, 1, -1])
        for index in np.flatnonzero(depth.min((1, 2)) > 0.1):
            _draw(picture, mirrored[index], skins[index], depth[index], colours[index], 0.25)
            _draw(picture, upright[index], skins[index], depth[index], colours[index], 1)
        return picture

    def _background(self) -> np.ndarray:
        world, scenery = self._world, self._scenery
        pose = (world.pose() @ world.mount).astype(np.float32)
        x, y, z = cv2.split(cv2.transform(self._rays, pose[:3, :3]))
        dip = np.maximum(-z, 0)
        slant = pose[2, 3] / np.maximum(dip, 0.004)
        slope = np.zeros((*self._shape, 2), np.float32)
        for metres, *slide in RIPPLE_LAYERS:
            origin = (pose[:2, 3] + np.float32(world.time) * np.array(slide, np.float32)) % metres
            u, v = (
                (origin[axis] + ray * slant) * (TILE / metres) for axis, ray in enumerate((x, y))
            )
            slope += cv2.remap(scenery.ripples, u, v, cv2.INTER_LINEAR, borderMode=cv2.BORDER_WRAP)
        slope_x, slope_y = cv2.split(slope)
        # Far ripples are finer than a pixel and average out.
        rough = (
            np.float32(scenery.roughness) * np.minimum(cv2.pow(dip * 5, 2) + 0.06, 1) * (dip > 0)
        )
        toward, sideways = rough * (slope_x * x + slope_y * y), rough * (slope_y * x - slope_x * y)
        column = (cv2.phase(x, -y) + 2 * dip * sideways) * np.float32((COLUMNS - 1) / (2 * np.pi))
        row = (1 - abs(abs(z) + 2 * toward) / np.float32(TOP)).clip(0, 1) * (ROWS - 1)
        mirrored = cv2.remap(
            scenery.panorama, column, row, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE
        )
        fresnel = np.where(
            z > 0, np.float32(1), 0.1 + 0.72 * cv2.pow((1 - dip - 2 * toward).clip(0, 1), 4)
        )
        picture = cv2.blendLinear(mirrored, self._body, fresnel, 1 - fresnel)
        glints = (abs(slope_x - 3) < 0.3) & (abs(slope_y - 1) < 0.1) & (dip > 0.1) & (x > 0)
        picture[glints] = 255
        return cv2.GaussianBlur(picture, (3, 3), 0.6)


def _draw(
    picture: np.ndarray,
    pixels: np.ndarray,
    skin: np.ndarray,
    depth: np.ndarray,
    colours: np.ndarray,
    opacity: float,
) -> None:
    """Paint an object's facets from the farthest to the nearest, oversampled."""
    low = np.maximum(np.floor(pixels.min((0, 1))).astype(int) - 1, 0)
    high = np.minimum(np.ceil(pixels.max((0, 1))).astype(int) + 1, picture.shape[1::-1])
    if (high <= low).any():
        return
    patch = picture[low[1] : high[1], low[0] : high[0]]
    large = cv2.resize(
        patch, None, fx=OVERSAMPLING, fy=OVERSAMPLING, interpolation=cv2.INTER_NEAREST
    )
    corners = ((pixels - low) * OVERSAMPLING).astype(np.int32)
    facets = np.stack(
        [corners[:-1, :-1], corners[1:, :-1], corners[1:, 1:], corners[:-1, 1:]], 2
    ).reshape(-1, 4, 2)
    normal = np.cross(skin[1:, :-1] - skin[:-1, :-1], skin[:-1, 1:] - skin[:-1, :-1])
    light = abs(normal @ LIGHT) / np.maximum(np.linalg.norm(normal, axis=2), 1e-9)
    shades = (colours[:, None] * (0.62 + 0.42 * light[..., None])).reshape(-1, 3).tolist()
    for end in 0, -1:
        cv2.fillPoly(large, [corners[end]], (0.75 * colours[end]).tolist())
    for index in np.argsort(-(depth[:-1, :-1] + depth[1:, 1:]).ravel()):
        cv2.fillConvexPoly(large, facets[index], shades[index])
    drawn = cv2.resize(large, patch.shape[1::-1], interpolation=cv2.INTER_AREA)
    patch[:] = cv2.addWeighted(drawn, opacity, patch, 1 - opacity, 0)
