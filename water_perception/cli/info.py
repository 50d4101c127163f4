from typing import Annotated

from typer import Option

from water_perception.cli import common
from water_perception.errors import needs_extra


def info(
    arch: Annotated[str, Option(help=common.ARCH)] = "improved",
    classes: Annotated[int, Option(min=1, max=10_000, help="The number of classes.")] = 1,
    as_json: common.Json = False,
) -> None:
    """Count a network's parameters, and its GFLOPs at 640x640, as its paper does."""
    from water_perception.detection.architecture import Architecture

    architecture = Architecture.parse(arch)
    with needs_extra("train", "info"):
        from water_perception.models.network import Network

    parameters, gflops = Network(architecture, [str(index) for index in range(classes)]).counts()
    if as_json:
        common.print_json(
            {"arch": arch, "classes": classes, "parameters": parameters, "gflops": round(gflops, 2)}
        )
    else:
        print(f"{arch}: {parameters:,} parameters, {gflops:.2f} GFLOPs")
