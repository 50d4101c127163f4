import torch
from helpers import litter_scene

from water_perception.detection.catalog import locate
from water_perception.models.loading import as_input, load_model
from water_perception.training.rounding import STEPS, prepare_for_int8


def on_grid(weight):
    step = weight.abs().amax((1, 2, 3), keepdim=True).clamp(min=1e-12) / STEPS
    return (weight / step).round() * step


@torch.no_grad()
def test_prepared_weights_lie_on_the_grid_and_err_less_than_plainly_rounded_ones():
    exact, plain, prepared = (load_model(locate("skimmer", trust=False))[0] for _ in range(3))
    prepare_for_int8(prepared.model[:3], [litter_scene(320, 192, seed)[0] for seed in range(12)])
    for rough, fine in zip(
        plain.model[:3].parameters(), prepared.model[:3].parameters(), strict=True
    ):
        if rough.ndim == 4:
            rough.copy_(on_grid(rough))
            torch.testing.assert_close(on_grid(fine), fine)
    image = as_input(litter_scene(320, 192, 99)[0])
    truth, rough, fine = (each.model[:3](image) for each in (exact, plain, prepared))
    assert (fine - truth).norm() < 0.5 * (rough - truth).norm()
