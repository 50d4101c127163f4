"""A subscription that takes its type and QoS from whoever publishes."""

from collections.abc import Callable, Sequence
from typing import Any

from rclpy.node import SubscriptionEventCallbacks
from rclpy.qos import DurabilityPolicy, QoSProfile, ReliabilityPolicy
from rclpy.subscription import Subscription

from water_perception.messages.topics import NO_CAMERA
from water_perception.nodes.base import ManagedNode

POLL = 0.1


class Follower:
    """Follows a topic for as long as the node is active.

    A best-effort subscription loses most large frames from a reliable publisher, and a reliable one
    hears nothing from a best-effort publisher. So there is none until a publisher shows which.
    The callback also gets the count of messages that were passed over for this one.
    """

    def __init__(
        self,
        node: ManagedNode,
        topic: str,
        kinds: Sequence[type],
        callback: Callable[[Any, int], None],
        *,
        depth: int = 1,
    ) -> None:
        self.name = node.resolve(topic)
        self._node, self._topic, self._callback, self._depth = node, topic, callback, depth
        self._kinds = {
            f"{kind.__module__.split('.')[0]}/msg/{kind.__name__}": kind for kind in kinds
        }
        self._subscription: Any = None
        self._terms: tuple | None = None
        self._number = 0
        node.undo(self._unsubscribe)
        node.every(POLL, self._match)
        self._match()

    def waiting(self) -> str:
        """Why nothing comes, and which topics could be meant."""
        publishers = self._node.get_publishers_info_by_topic(self._topic)
        types = {each.topic_type for each in publishers}
        if types & self._kinds.keys():
            why, remedy = "its publisher sends nothing", "Check that node, and the network to it."
        else:
            why = f"it carries {' and '.join(sorted(types))}" if types else "nothing publishes it"
            remedy = "Start its publisher, or name the right topic with image_topic."
        others = [
            name
            for name, kinds in sorted(self._node.get_topic_names_and_types())
            if self._kinds.keys() & set(kinds)
            and name != self.name
            and not name.endswith((*NO_CAMERA, "/tracked"))
            and self._node.count_publishers(name)
        ]
        kind = next(iter(self._kinds.values())).__name__
        choices = f"Other {kind} topics: {', '.join(others) or 'none'}."
        return f"Waiting for {self.name}: {why}. {remedy} {choices}"

    def _match(self) -> None:
        publishers = self._node.get_publishers_info_by_topic(self._topic)
        publishers = [each for each in publishers if each.topic_type in self._kinds]
        if not publishers:
            return
        offers = [each.qos_profile for each in publishers]
        reliable = all(each.reliability == ReliabilityPolicy.RELIABLE for each in offers)
        latched = all(each.durability == DurabilityPolicy.TRANSIENT_LOCAL for each in offers)
        terms = min(each.topic_type for each in publishers), reliable, latched
        if terms == self._terms:
            return
        self._unsubscribe()
        qos = QoSProfile(
            depth=self._depth,
            reliability=ReliabilityPolicy.RELIABLE if reliable else ReliabilityPolicy.BEST_EFFORT,
            durability=DurabilityPolicy.TRANSIENT_LOCAL if latched else DurabilityPolicy.VOLATILE,
        )
        # Humble's rclpy does not hand over sequence numbers, so there no drop is counted.
        numbered = hasattr(Subscription, "CallbackType")
        callback: Any = self._take if numbered else lambda message: self._callback(message, 0)
        self._subscription = self._node.create_subscription(
            self._kinds[terms[0]],
            self._topic,
            callback,
            qos,
            event_callbacks=SubscriptionEventCallbacks(
                use_default_callbacks=False
            ),  # Its QoS always fits.
        )
        self._terms = terms

    def _take(self, message: Any, info: dict[str, Any]) -> None:
        last, self._number = self._number, info.get("publication_sequence_number") or 0
        self._callback(message, max(self._number - last - 1, 0) if last else 0)

    def _unsubscribe(self) -> None:
        if self._subscription:
            self._node.destroy_subscription(self._subscription)
        self._subscription, self._number = None, 0
