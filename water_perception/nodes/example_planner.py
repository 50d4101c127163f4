"""A planner as small as can be: it reads ``debris/route`` and ``odom``, and writes ``cmd_vel``."""

import math
import time

from geometry_msgs.msg import Twist
from nav_msgs.msg import Odometry, Path
from rclpy.node import Node

from water_perception.simulation.steering import steer

SPEED = 1.0
STALE = 2.0
"""Seconds without a route after which the boat stops. An empty route that keeps coming is clean water."""


class ExamplePlannerNode(Node):
    """Blind to land, like the route. It is for the simulator, not for a real boat."""

    def __init__(self) -> None:
        super().__init__("example_planner")
        self._route: list[tuple[float, float]] = []
        self._heard = -math.inf
        self._commands = self.create_publisher(Twist, "cmd_vel", 1)
        self.create_subscription(Path, "debris/route", self._on_route, 1)
        self.create_subscription(Odometry, "odom", self._on_odometry, 1)

    def _on_route(self, message: Path) -> None:
        self._route = [(each.pose.position.x, each.pose.position.y) for each in message.poses]
        self._heard = time.monotonic()

    def _on_odometry(self, message: Odometry) -> None:
        at, q, command = message.pose.pose.position, message.pose.pose.orientation, Twist()
        heading = math.atan2(2 * (q.w * q.z + q.x * q.y), 1 - 2 * (q.y**2 + q.z**2))
        if time.monotonic() - self._heard < STALE:
            command.linear.x, command.angular.z = steer((at.x, at.y, heading), self._route, SPEED)
        self._commands.publish(command)
