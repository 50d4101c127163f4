"""One thing that ``doctor`` has to say."""

from typing import NamedTuple

from water_perception.health import Level


class Finding(NamedTuple):
    level: Level
    subject: str
    message: str
    """Unless all is well, the cause and then the remedy."""
