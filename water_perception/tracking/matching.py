"""One image's sightings against the tracks that are being followed."""

from typing import NamedTuple

import numpy as np

from water_perception.tracking import association
from water_perception.tracking.filter import LEEWAY, POSITION, Evidence, States
from water_perception.tracking.matrices import (
    apply,
    dots,
    inverse,
    mahalanobis,
    squared,
    times,
    widest,
)
from water_perception.tracking.sightings import Sightings
from water_perception.tracking.table import Table
from water_perception.tracking.view import View, lengths

GATE = 18.0
"""Squared Mahalanobis distance. A true sighting lies outside it once in 8,000."""
SEEN_ODDS, CONFIRMED_ODDS = 1.0, 2.5
"""The log odds of a track being seen in an image, and the head start of a confirmed one."""
PLAIN = 4.0
"""The log odds at which a match is beyond doubt."""
OTHER_CAMERA = 0.01
"""Radians by which two cameras may disagree, through errors in their mounting."""
BEND = 25.0
"""How fast the error of linearising builds up, for each second. Found by trials with a level pose."""
FREE_LEEWAY = 0.2
"""m/s through still water that a new track may have."""


class Matches(NamedTuple):
    sighting: np.ndarray
    evidence: Evidence
    weight: np.ndarray
    """From 0 to 1: how much better the track explains the sighting than a false box would."""
    plain: np.ndarray
    """Whether no other pairing comes close."""


def match(
    table: Table,
    rows: np.ndarray,
    found: Sightings,
    view: View,
    error: np.ndarray,
    *,
    camera: int,
    clutter: float,
    back: np.ndarray | float = 0.0,
) -> Matches:
    """The best assignment to the given rows.

    ``error`` is the view's turn and shift by factor, ``clutter`` the density of false boxes among bearings,
    and ``back`` how far each row has moved since the image.
    """
    bearing, slope = view.bearings(table.mean.take(rows, 0)[:, POSITION] - back)
    shared = slope @ (table.shared.take(rows, 0)[:, POSITION] - error[3:]) + times(
        by_turn(bearing), error[:3]
    )
    expected = slope @ table.own.take(rows, 0)[:, POSITION, POSITION] @ slope + squared(shared)
    other = (table.camera[rows] != camera) * OTHER_CAMERA**2
    radii = np.sqrt(
        GATE * (widest(expected) ** 2 + other + widest(found.noise).max(initial=0) ** 2)
    )
    near, sighting = association.gate(bearing, radii, found.bearing)
    track, surprise = rows[near], found.bearing.take(sighting, 0) - bearing.take(near, 0)
    noise = found.noise.take(sighting, 0) + np.multiply.outer(other[near], np.eye(2))
    spread = expected.take(near, 0) + noise
    distance = mahalanobis(spread, surprise)
    unlike = np.minimum(np.log(found.size[sighting] / table.size[track]) ** 2 / 0.25, 4)
    odds = np.where(
        distance < GATE,
        SEEN_ODDS - np.log(clutter) - association.cost(spread, distance) - unlike,
        -np.inf,
    )
    gains = odds + CONFIRMED_ODDS * (table.id[track] > 0)
    chosen = association.assign(track, sighting, gains)
    plain = association.lead(track, sighting, gains, chosen) > PLAIN / 2
    model = np.zeros((len(chosen), 2, 4))
    model[:, :, POSITION] = slope.take(near[chosen], 0)
    evidence = Evidence(
        track[chosen],
        surprise.take(chosen, 0),
        model,
        shared.take(near[chosen], 0),
        noise.take(chosen, 0),
    )
    return Matches(sighting[chosen], evidence, (odds[chosen] / PLAIN).clip(0, 1), plain)


def first_states(found: Sightings, view: View, error: np.ndarray, current: float) -> States:
    """What one sighting says of an object, which may be moored in a current of the given speed."""
    count, per_bearing = len(found), inverse(view.bearings(found.point)[1])
    states = States(
        np.zeros((count, 4)),
        np.zeros((count, 4, 4)),
        np.zeros((count, 4, error.shape[1]), np.float32),
    )
    states.mean[:, POSITION] = found.point
    states.own[:, POSITION, POSITION] = per_bearing @ found.noise @ per_bearing
    states.own[:, LEEWAY, LEEWAY] = (FREE_LEEWAY**2 + current**2 / 4) * np.eye(2)
    states.shared[:, POSITION] = error[3:] - times(per_bearing @ by_turn(found.bearing), error[:3])
    return states


def loosen(states: States, rows: np.ndarray, view: View, dt: float) -> None:
    """Allow for range not being linear in the bearing, where the range is still vague.

    Otherwise the filter takes each change of its own estimate for parallax, and grows sure of it.
    """
    offset = states.position[rows] - view.foot
    bend = widest(states.covariance(rows)) ** 2 / (dots(offset, offset) + view.height**2)
    bent = offset * bend[:, None]
    states.own[rows, POSITION, POSITION] += BEND * dt * bent[:, :, None] * bent[:, None]


def by_turn(bearings: np.ndarray) -> np.ndarray:
    """How a measured bearing changes when the camera is truly turned a little about x, y and z."""
    x, y = bearings.T
    half = (x * x - y * y) / 2
    return np.stack([-x * y, 0.5 + half, y, half - 0.5, x * y, -x], 1).reshape(-1, 2, 3)


def adapt(gain: np.ndarray, table: Table, evidence: Evidence, bearings: np.ndarray) -> np.ndarray:
    """Widen the boxes' noise, along and across the line of sight, until one surprise in five is large."""
    if not len(evidence):
        return gain
    outward = bearings / np.maximum(lengths(bearings), 1e-9)[:, None]
    axes = np.stack([outward, outward[:, ::-1] * [1, -1]], 1)
    large = apply(axes, evidence.surprise) ** 2 > 1.64 * (
        (axes @ evidence.spread(table)) * axes
    ).sum(2)
    return (gain * np.exp(0.4 * (large.mean(0) - 0.2))).clip(1, 3)
