"""What the live graph says of itself: our running nodes, their parameters, and publishers' QoS."""

import re
import threading
from collections.abc import Iterator, Sequence
from typing import Any

import rclpy
from rcl_interfaces.msg import Parameter as ParameterMessage
from rcl_interfaces.srv import GetParameters
from rclpy.parameter import Parameter
from rclpy.qos import DurabilityPolicy, ReliabilityPolicy

from water_perception.diagnosis.findings import Finding
from water_perception.errors import WaterPerceptionError
from water_perception.health import Level
from water_perception.nodes.parameters import NODES

DISCOVERY = 4
"""Seconds. A node that missed our first announcements hears the next after three."""
REPLY_TIME = 3.0


def find_nodes(node: Any, namespace: str | None, stop: threading.Event) -> tuple[str, list[str]]:
    """The namespace, by default the one that our nodes run in, and those that run there."""
    if namespace and not re.fullmatch(r"/?([A-Za-z_]\w*(/|$))*", namespace, re.ASCII):
        raise WaterPerceptionError(
            f"{namespace!r} is not a namespace: use letters, digits, _ and /"
        )
    for _ in range(DISCOVERY):
        stop.wait(1)
        if {*(found := _running(node, namespace))[1]} == {*NODES}:
            break
    return found


def _running(node: Any, namespace: str | None) -> tuple[str, list[str]]:
    # By their lifecycle topics, since the names of nodes take seconds longer to be discovered.
    parts = [(topic, *topic.rsplit("/", 2)) for topic, _ in node.get_topic_names_and_types()]
    running = [
        (name, space or "/")
        for topic, space, name, *last in parts
        if name in NODES and last == ["transition_event"]
        for _ in range(node.count_publishers(topic))
    ]
    spaces = sorted({space for _, space in running})
    if namespace is None and len(spaces) > 1:
        raise WaterPerceptionError(f"nodes run in {' and '.join(spaces)}: choose with --namespace")
    chosen = next(iter(spaces), "/") if namespace is None else f"/{namespace.strip('/')}"
    return chosen, [name for name, space in running if space == chosen]


def parameters_of(node: Any, full_name: str, names: Sequence[str]) -> dict[str, Any]:
    """Empty if that node does not answer, or has other parameters."""
    client = node.create_client(GetParameters, f"{full_name}/get_parameters")
    # A reply is lost if its way back is not matched yet, so the request is repeated.
    for _ in range(3 * client.wait_for_service(REPLY_TIME)):
        future = client.call_async(GetParameters.Request(names=list(names)))
        rclpy.spin_until_future_complete(node, future, timeout_sec=REPLY_TIME / 3)
        if future.done():
            read = (
                Parameter.from_parameter_msg(ParameterMessage(name=name, value=value))
                for name, value in zip(names, future.result().values, strict=False)
            )
            return {each.name: each.value for each in read if each.value is not None}
    return {}


def check_qos(node: Any, cameras: Sequence[str], *, with_tf: bool) -> Iterator[Finding]:
    def lossy(publisher: Any) -> bool:
        return bool(publisher.qos_profile.reliability != ReliabilityPolicy.RELIABLE)

    for topic in cameras:
        publishers, subject = node.get_publishers_info_by_topic(topic), f"{topic}: QoS"
        if len(publishers) > 1:
            names = " and ".join(each.node_name for each in publishers)
            yield Finding(Level.WARN, subject, f"{names} all publish it: give each its own topic")
        elif any(lossy(each) and each.topic_type.endswith("/Image") for each in publishers):
            remedy = "make the driver reliable, or give it config/fastdds_images.xml"
            yield Finding(Level.WARN, subject, f"best effort may lose most raw images: {remedy}")
    for topic in ("/tf", "/tf_static") * with_tf:
        for each in node.get_publishers_info_by_topic(topic):
            latched = each.qos_profile.durability == DurabilityPolicy.TRANSIENT_LOCAL
            if lossy(each) or not (latched or topic == "/tf"):
                wanted = "reliable" if topic == "/tf" else "reliable and transient local"
                message = f"the tracker cannot hear {each.node_name}: make its publisher {wanted}"
                yield Finding(Level.ERROR, f"{topic}: QoS", message)
