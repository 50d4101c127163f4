"""Our nodes in processes of their own, for the commands that drive them from outside."""

import json
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

from water_perception.errors import WaterPerceptionError
from water_perception.process import end_with_parent

START_TIMEOUT = 60.0


@contextmanager
def child(name: str, parameters: dict[str, Any]) -> Iterator[subprocess.Popen]:
    """The node ends with this process, however that ends."""
    arguments = ["--ros-args"]
    for key, value in parameters.items():
        arguments += ["-p", f"{key}:={json.dumps(value, ensure_ascii=False)}"]
    # With -c, Python would import from the working folder.
    code = f"import sys; sys.path = {sys.path!r}\n"
    code += f"from water_perception.nodes.running import {name}; {name}()"
    process = subprocess.Popen(
        [sys.executable, "-c", code, *arguments],
        stdout=sys.stderr,
        start_new_session=True,
        preexec_fn=end_with_parent,
    )
    try:
        yield process
    finally:
        process.terminate()
        process.wait()


def check_running(children: Sequence[subprocess.Popen], *, late: bool = False) -> None:
    if late or any(each.poll() is not None for each in children):
        raise WaterPerceptionError("a node did not start or has stopped: its message is above")
