"""The simulator node: a boat that takes ``cmd_vel``, in real time."""

import time
from importlib import import_module
from typing import Any

from geometry_msgs.msg import Twist

from water_perception.messages import outgoing
from water_perception.nodes.base import LATCHED, ManagedNode
from water_perception.nodes.parameters import SimulatorParameters
from water_perception.simulation.topics import Sensors, Sent, poses_per_frame
from water_perception.simulation.world import World

COMMAND_TIMEOUT = 1.0


class SimulatorNode(ManagedNode[SimulatorParameters]):
    """Patrols a circle until a first command comes. From then on it obeys, and collects litter."""

    def __init__(self, settings: SimulatorParameters | None = None) -> None:
        super().__init__("simulator", SimulatorParameters)
        self.settings = settings or self.settings

    def configure(self) -> None:
        self.world = World(self.settings)
        self._command: tuple[float, tuple[float, float]] | None = None

    def activate(self) -> None:
        self._started = time.monotonic() - self.world.time
        epoch = self.get_clock().now().nanoseconds / 1e9 - self.world.time
        self._sensors = Sensors(self.world, epoch, render=self.settings.render)
        self._outlets = {}
        for topic, name in self._sensors.topics.items():
            package, _, kind = name.split("/")
            kind = getattr(import_module(f"{package}.msg"), kind)
            self._outlets[topic] = self.publisher(
                kind, topic, LATCHED if topic == "/tf_static" else 10
            )
        self._send(self._sensors.mounting())
        self.subscribe(Twist, "cmd_vel", self._on_command, 1)
        self._next_frame = 0.0
        self.every(1 / self.settings.rate / poses_per_frame(self.world), self._tick)

    def _on_command(self, message: Twist) -> None:
        self._command = self.world.time, (message.linear.x, message.angular.z)

    def _tick(self) -> None:
        world, command = self.world, self.world.patrol() if self.settings.patrol else (0.0, 0.0)
        if self._command:
            command = (
                self._command[1] if world.time - self._command[0] < COMMAND_TIMEOUT else (0.0, 0.0)
            )
        world.step(
            time.monotonic() - self._started - world.time, *command, collect=bool(self._command)
        )
        self._send(*self._sensors.pose())
        if world.time >= self._next_frame:
            self._next_frame = max(self._next_frame + 1 / self.settings.rate, world.time)
            self._send(*self._sensors.frame())

    def _send(self, *messages: Sent) -> None:
        for topic, fields in messages:
            outlet: Any = self._outlets[topic]
            if topic == "/tf_static" or outlet.get_subscription_count():
                outlet.publish(outgoing.fill(outlet.msg_type(), fields))
