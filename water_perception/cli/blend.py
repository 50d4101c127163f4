from typing import Annotated

from typer import Argument

from water_perception.cli import common
from water_perception.errors import ModelError, needs_extra


def blend(
    models: Annotated[list[str], Argument(help="Two or more shipped models or model folders.")],
    out: common.Out = None,
    as_json: common.Json = False,
) -> None:
    """Average the weights of models that were trained from one another. Calibrate the result."""
    from water_perception.detection.catalog import locate
    from water_perception.files import output_folder

    folders = [locate(each, trust=True) for each in models]  # A .pt is refused unread.
    if len(folders) < 2 or not all(each.is_dir() for each in folders):
        raise ModelError("blend takes two or more shipped models or model folders")
    with needs_extra("train", "blend"):
        from water_perception.models import blending, loading
    network, card = blending.blend(folders)
    folder = output_folder(out, "blend")
    loading.save_model(folder, network, card)
    if as_json:
        common.print_json({"model": str(folder)})
    else:
        print(f"Wrote {folder}. Finish it with: water-perception calibrate {folder} DATA")
