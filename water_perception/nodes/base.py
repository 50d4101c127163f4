"""What our nodes share: parameters from a dataclass, the lifecycle, and diagnostics."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import fields, replace
from typing import Any, Generic, TypeVar

from diagnostic_msgs.msg import DiagnosticArray, DiagnosticStatus, KeyValue
from rcl_interfaces.msg import ParameterDescriptor, SetParametersResult
from rclpy.clock import Clock, ClockType
from rclpy.exceptions import InvalidTopicNameException
from rclpy.lifecycle import LifecycleNode, TransitionCallbackReturn
from rclpy.node import PublisherEventCallbacks
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, QoSProfile

from water_perception.errors import WaterPerceptionError
from water_perception.health import PATIENCE, Level, Status
from water_perception.messages.topics import check_cameras
from water_perception.nodes.parameters import CommonParameters
from water_perception.settings import describe

P = TypeVar("P", bound=CommonParameters)

LATCHED = QoSProfile(depth=1, durability=DurabilityPolicy.TRANSIENT_LOCAL)
STATIC = QoSProfile(depth=100, durability=DurabilityPolicy.TRANSIENT_LOCAL)
REMINDER = 30.0
"""Seconds after which a lasting error is logged again."""


class ManagedNode(LifecycleNode, Generic[P]):
    """A lifecycle node. What it makes while configuring or activating is undone on the way back.

    A subclass fills in ``configure``, ``activate`` and ``statuses``. All callbacks run on one thread.
    """

    def __init__(self, name: str, parameters: type[P], **options: Any) -> None:
        super().__init__(name, **options)
        self.settings = self._declare(parameters)
        self.add_on_set_parameters_callback(self._on_parameters)
        self._stages: list[ExitStack] = []
        self._actions: dict[float, list[Callable[[], None]]] = {}
        self._ticked = -1, 0.0
        self._failure: Exception | None = None
        self._logged: dict[str, tuple[str, float]] = {}
        self._steady = Clock(clock_type=ClockType.STEADY_TIME)  # Runs on while a bag is paused.
        self._diagnostics = self.create_publisher(DiagnosticArray, "/diagnostics", 10)
        self.create_timer(1.0, self._report, clock=self._steady)

    def configure(self) -> None:
        """Load and make publishers. Raise a WaterPerceptionError to refuse."""

    def activate(self) -> None:
        """Make subscriptions and timers."""

    def retune(self) -> None:
        """Take up a change of live settings."""

    def statuses(self, now: float) -> dict[str, Status]:
        """The health of each input while the node is active."""
        return {}

    def autostart(self, **overrides: Any) -> None:
        """Take those of the overrides that are this node's and not None, and start if it is to."""
        for name, value in overrides.items():
            if value is not None and self.has_parameter(name):
                (result,) = self.set_parameters([Parameter(name, value=value)])
                if not result.successful:
                    raise WaterPerceptionError(result.reason)
        for transition in (self.trigger_configure, self.trigger_activate) * self.settings.autostart:
            transition()
            if self._failure:
                raise self._failure

    def undo(self, action: Callable[..., Any], *arguments: Any) -> None:
        """Call this when the node leaves the state that it is entering."""
        self._stages[-1].callback(action, *arguments)

    def publisher(self, kind: type, topic: str, qos: QoSProfile | int = 10) -> Any:
        # The executor goes through every QoS event handler each time that it wakes, so there are none.
        quiet = PublisherEventCallbacks(use_default_callbacks=False)
        publisher = self.create_publisher(kind, topic, qos, event_callbacks=quiet)
        self.undo(self.destroy_publisher, publisher)
        return publisher

    def subscribe(
        self, kind: type, topic: str, action: Callable[[Any], None], qos: QoSProfile | int
    ) -> None:
        self.undo(self.destroy_subscription, self.create_subscription(kind, topic, action, qos))

    def every(self, seconds: float, action: Callable[[], None]) -> None:
        """Actions of one period share a timer, since each waking of the executor is costly."""
        if seconds not in self._actions:
            actions = self._actions[seconds] = []
            timer = self.create_timer(
                seconds, lambda: [each() for each in actions], clock=self._steady
            )
            self.undo(self._actions.pop, seconds)
            self.undo(self.destroy_timer, timer)
        self._actions[seconds].append(action)
        self.undo(self._actions[seconds].remove, action)

    def resolve(self, topic: str) -> str:
        try:
            return str(self.resolve_topic_name(topic))
        except (InvalidTopicNameException, RuntimeError) as error:
            raise WaterPerceptionError(
                f"{topic!r} is not a valid topic name: use letters, digits, _ and /"
            ) from error

    def on_configure(self, state: Any) -> TransitionCallbackReturn:
        def checked() -> None:
            check_cameras(self.settings.cameras, self.resolve)
            self.configure()

        return self._enter(checked)

    def on_activate(self, state: Any) -> TransitionCallbackReturn:
        return self._enter(self.activate)

    def on_deactivate(self, state: Any) -> TransitionCallbackReturn:
        return self._leave(keep=1)

    def on_cleanup(self, state: Any) -> TransitionCallbackReturn:
        return self._leave(keep=0)

    on_shutdown = on_error = on_cleanup

    def destroy_node(self) -> None:
        self._leave(keep=0)
        super().destroy_node()

    def _enter(self, action: Callable[[], None]) -> TransitionCallbackReturn:
        self._failure = None
        self._stages.append(ExitStack())
        try:
            action()
        except Exception as error:  # rclpy would swallow it without a word.
            self._failure = error
            self._stages.pop().close()
            return TransitionCallbackReturn.FAILURE
        return TransitionCallbackReturn.SUCCESS

    def _leave(self, *, keep: int) -> TransitionCallbackReturn:
        while len(self._stages) > keep:
            self._stages.pop().close()
        return TransitionCallbackReturn.SUCCESS

    def _declare(self, parameters: type[P]) -> P:
        values = {}
        for each in fields(parameters):
            # Typing is left to the dataclass, because ROS would refuse "1" for a float.
            descriptor = ParameterDescriptor(
                description=each.metadata["text"],
                additional_constraints=describe(each),
                dynamic_typing=True,
            )
            default = list(each.default) if isinstance(each.default, tuple) else each.default
            values[each.name] = self.declare_parameter(each.name, default, descriptor).value
        return parameters(**values)

    def _on_parameters(self, parameters: list[Parameter]) -> SetParametersResult:
        live = {each.name: each.metadata["live"] for each in fields(self.settings)}
        changes = {each.name: each.value for each in parameters if each.name in live}
        try:
            settings = replace(self.settings, **changes)
        except WaterPerceptionError as error:
            return SetParametersResult(successful=False, reason=str(error))
        for name in changes:
            if (
                self._stages
                and not live[name]
                and getattr(settings, name) != getattr(self.settings, name)
            ):
                reason = f"{name} is read at configuration: deactivate and clean up the node first"
                return SetParametersResult(successful=False, reason=reason)
        self.settings = settings
        if self._stages:
            self.retune()
        return SetParametersResult(successful=True)

    def _report(self) -> None:
        now = time.monotonic()
        if len(self._stages) == 2:
            statuses = self.statuses(now)
            statuses |= self._clock_status(now) if statuses else {}
        elif self._failure:
            statuses = {"lifecycle": Status(Level.ERROR, str(self._failure))}
        else:
            statuses = {"lifecycle": Status(Level.WARN, "not active: use ros2 lifecycle set")}
        message = DiagnosticArray()
        message.header.stamp = self.get_clock().now().to_msg()
        for subject, status in statuses.items():
            message.status.append(
                DiagnosticStatus(
                    level=bytes([status.level]),
                    name=f"{self.get_fully_qualified_name().lstrip('/')}: {subject}",
                    message=status.message,
                    hardware_id=subject,
                    values=[KeyValue(key=key, value=value) for key, value in status.values.items()],
                )
            )
            self._log_error(subject, status, now)
        if statuses:
            self._diagnostics.publish(message)

    def _clock_status(self, now: float) -> dict[str, Status]:
        reading = self.get_clock().now().nanoseconds
        if reading != self._ticked[0]:
            self._ticked = reading, now
        if now - self._ticked[1] < PATIENCE:
            return {}
        remedy = "let the bag or the simulator run and publish /clock, or turn use_sim_time off"
        return {"clock": Status(Level.WARN, f"Simulated time stands still: {remedy}")}

    def _log_error(self, subject: str, status: Status, now: float) -> None:
        said, when = self._logged.get(subject, ("", now))
        if status.level is Level.OK and said:
            self.get_logger().info(f"{subject}: running")
            del self._logged[subject]
        elif (
            status.level is Level.ERROR
            and not status.logged
            and (status.message != said or now - when > REMINDER)
        ):
            self.get_logger().warning(status.message)
            self._logged[subject] = status.message, now
