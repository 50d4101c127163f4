"""The call to NNCF that turns a graph into INT8."""

import logging
from collections.abc import Sequence
from typing import Any

from water_perception.environment import silence_openvino

silence_openvino()

import nncf  # noqa: E402

# Python 3.10 gets no NNCF after 3.4, which has only the second name.
Scope = getattr(nncf, "Scope", None) or nncf.IgnoredScope


def quantise(graph: Any, inputs: Sequence[Any], exact: Any, **options: Any) -> Any:
    """The ranges are taken from the inputs. The operations in the ``Scope`` ``exact`` stay as they are."""
    nncf.set_log_level(logging.ERROR)
    # NNCF imports torch's extension builder, which warns of a CUDA toolkit without a GPU.
    logging.getLogger("torch.utils.cpp_extension").addFilter(_is_error)
    return nncf.quantize(
        graph,
        nncf.Dataset(inputs),
        preset=nncf.QuantizationPreset.MIXED,
        subset_size=len(inputs),
        ignored_scope=exact,
        **options,
    )


def _is_error(record: logging.LogRecord) -> bool:
    return record.levelno >= logging.ERROR
