import numpy as np
import torch
from helpers import litter_scene

from water_perception.detection.catalog import locate
from water_perception.detection.openvino_core import ov
from water_perception.models.loading import as_input, load_model
from water_perception.models.quantising import LARGEST, STEPS, quantise_in_seven_bits
from water_perception.training.rounding import prepare_for_int8, rounded


def on_grid(weight):
    step = weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / LARGEST
    return (weight / step).round().clamp(-STEPS, STEPS) * step


@torch.no_grad()
def test_prepared_weights_change_the_scores_less_than_plainly_rounded_ones():
    exact, plain, prepared = (load_model(locate("skimmer", trust=False))[0] for _ in range(3))
    prepare_for_int8(prepared, [litter_scene(320, 192, seed)[0] for seed in range(12)])
    for network in plain, prepared:
        for weight in network.model[:-1].parameters():
            if weight.ndim == 4 and weight.shape[1] > 1:
                weight.copy_(on_grid(weight))
    image = as_input(litter_scene(320, 192, 99)[0])
    truth, rough, fine = (each(image)[1]["scores"] for each in (exact, plain, prepared))
    assert (fine - truth).norm() < 0.3 * (rough - truth).norm()


def test_the_graph_holds_the_weights_that_the_rounding_meant():
    torch.manual_seed(0)
    patches = torch.rand(16, 50).double()
    weight = rounded(torch.randn(64, 16).double(), patches @ patches.T).float()[..., None, None]
    image = ov.opset13.parameter([1, 16, 4, 4], np.float32)
    conv = ov.opset13.convolution(image, weight.numpy(), [1, 1], [0, 0], [0, 0], [1, 1])
    inputs = [torch.rand(1, 16, 4, 4).numpy()]
    graph = quantise_in_seven_bits(ov.Model([conv], [image]), inputs, None, None)
    (conv,) = (op for op in graph.get_ops() if op.get_type_name() == "Convolution")
    held = ov.compile_model(ov.Model([conv.input_value(1)], []), "CPU")({})[0]
    np.testing.assert_allclose(held, on_grid(weight), rtol=1e-3)
    others = weight.abs() < weight.abs().amax(1, keepdim=True)
    np.testing.assert_allclose(held[others], weight[others], atol=1e-5)
