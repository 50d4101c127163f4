"""The call to NNCF that turns a graph into INT8."""

import logging
from collections.abc import Sequence
from typing import Any

from water_perception.detection.openvino_core import ov

# isort: split
import nncf  # After `openvino_core` turned its telemetry off.

STEPS = 63
"""Seven-bit weights run from minus this to this."""
LARGEST = STEPS + 0.5
"""NNCF takes a row's largest weight to be this many steps."""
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


def quantise_in_seven_bits(graph: Any, inputs: Sequence[Any], exact: Any, ranges: Any) -> Any:
    """Without VNNI, sums of eight-bit products overflow. ``ranges`` is NNCF's way to estimate them."""
    options = nncf.AdvancedQuantizationParameters(
        overflow_fix=nncf.OverflowFix.ENABLE, activations_range_estimator_params=ranges
    )
    graph = quantise(graph, inputs, exact, advanced_parameters=options)
    for op in graph.get_ops():  # A row's largest weight is a tie, which NNCF rounds either way.
        if op.get_type_name() == "Constant" and op.get_element_type() == ov.Type.i8:
            op.output(0).replace(ov.op.Constant(op.data.clip(-STEPS, STEPS)).output(0))
    return graph


def _is_error(record: logging.LogRecord) -> bool:
    return record.levelno >= logging.ERROR
