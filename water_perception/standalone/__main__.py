"""``python -m water_perception.standalone`` builds the message packages now, not on first use."""

from water_perception.errors import exit_on_mistake
from water_perception.standalone.interfaces import ensure_interfaces

with exit_on_mistake():
    ensure_interfaces()
