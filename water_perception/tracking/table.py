"""Everything that the tracker holds of each track, and the part of it that is published."""

from dataclasses import dataclass

import numpy as np

from water_perception.tracking.filter import FACTORS, States
from water_perception.tracking.rows import Rows


@dataclass(eq=False)
class Table(States):
    id: np.ndarray
    """0 until the track is confirmed."""
    adrift: np.ndarray
    """Whether it is held to the current."""
    strayed: np.ndarray
    """Whether it once was, and broke away."""
    born: np.ndarray
    seen: np.ndarray
    evidence: np.ndarray
    """Sightings less half the misses, while unconfirmed."""
    absent: np.ndarray
    """Seconds since it was last seen for which it should have been."""
    camera: np.ndarray
    """Which camera saw it last."""
    farthest: np.ndarray
    """The greatest range at which it was seen."""
    size: np.ndarray
    score: np.ndarray
    votes: np.ndarray
    """The sum of scores for each class."""

    @classmethod
    def empty(cls, count: int = 0, classes: int = 0) -> "Table":
        states = States(
            np.zeros((count, 4)), np.zeros((count, 4, 4)), np.zeros((count, 4, FACTORS), np.float32)
        )
        return cls.started(states, 0.0, classes)

    @classmethod
    def started(cls, states: States, stamp: float, classes: int) -> "Table":
        """Tracks that have a state, and are yet to be credited with their first sighting."""
        count = len(states)
        return cls(
            **vars(states),
            id=np.zeros(count, np.int64),
            adrift=np.zeros(count, bool),
            strayed=np.zeros(count, bool),
            born=np.full(count, stamp),
            seen=np.full(count, stamp),
            evidence=np.zeros(count),
            absent=np.zeros(count),
            camera=np.zeros(count, np.int64),
            farthest=np.zeros(count),
            size=np.zeros(count),
            score=np.zeros(count),
            votes=np.zeros((count, classes)),
        )


@dataclass(eq=False)
class Tracks(Rows):
    """The confirmed tracks at one time, a row each, in the map's frame."""

    id: np.ndarray
    position: np.ndarray
    """(n, 2), in metres."""
    velocity: np.ndarray
    """(n, 2), in metres a second."""
    covariance: np.ndarray
    """(n, 2, 2), of the position."""
    last_seen: np.ndarray
    size: np.ndarray
    """Metres across."""
    score: np.ndarray
    class_name: np.ndarray
    target: np.ndarray
    """Whether the class is one to collect."""
