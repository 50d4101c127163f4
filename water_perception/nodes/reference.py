"""Run as a module in a checkout, this rewrites the files that are made from the parameters."""

import json
from dataclasses import Field, fields
from pathlib import Path

from water_perception.nodes import parameters
from water_perception.settings import describe

GROUPS = {
    "All nodes": parameters.CommonParameters,
    "detector": parameters.DetectorParameters,
    "tracker": parameters.TrackerParameters,
    "source": parameters.SourceParameters,
    "simulator": parameters.SimulatorParameters,
}
MADE = "Made by python -m water_perception.nodes.reference."


def _own_fields(group: str) -> list[Field]:
    common = set() if group == "All nodes" else set(fields(parameters.CommonParameters))
    return [each for each in fields(GROUPS[group]) if each not in common]


def _params_file() -> str:
    lines = [
        f"# Every parameter at its default. Copy it, and pass params_file:=COPY. {MADE}",
        "/**:",
        "  ros__parameters:",
    ]
    for group in list(GROUPS)[:3]:
        lines += ["", f"    ## {group}"]
        for each in _own_fields(group):
            value = (
                f"# {each.name}: 0.3"
                if each.default is None
                else f"{each.name}: {json.dumps(each.default)}"
            )
            lines += [f"    # {each.metadata['text']}", f"    {value}"]
    return "\n".join(lines) + "\n"


def _page() -> str:
    lines = [
        "# Parameters",
        "",
        f"<!-- {MADE} -->",
        "",
        "Lengths are metres, times are seconds and angles are degrees. Those marked *live* can be set",
        "while the node is active; the others only while it is unconfigured. A polygon is text in",
        'quotes, as in `collector: "[[0, -0.4], [0.6, -0.4], [0.6, 0.4], [0, 0.4]]"`. A list that is',
        '"for each camera" follows the order of `cameras`, and `""` skips one.',
    ]
    for group in GROUPS:
        lines += [
            "",
            f"## {group}",
            "",
            "| Name | Default | Values | Meaning |",
            "|---|---|---|---|",
        ]
        for each in _own_fields(group):
            default = "unset" if each.default is None else f"`{json.dumps(each.default)}`"
            name = f"`{each.name}`" + " *live*" * each.metadata["live"]
            lines.append(f"| {name} | {default} | {describe(each)} | {each.metadata['text']} |")
    return "\n".join(lines) + "\n"


def reference_files() -> dict[str, str]:
    return {"config/params.yaml": _params_file(), "docs/parameters.md": _page()}


if __name__ == "__main__":
    for name, text in reference_files().items():
        Path(name).write_text(text)
