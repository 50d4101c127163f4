import math

import pytest
import torch

from water_perception.detection.architecture import BOX_LOSSES, Architecture
from water_perception.models.losses import OverlapLoss
from water_perception.models.network import Network

# A 400x400 box and a true one of 400x200 share 300x200. Their hull is 500x400, their centres lie
# (100, 100) apart, and their corners (100, 0) and (100, 200).
PREDICTED, TRUTH = [0, 0, 400, 400], [100, 0, 500, 200]
MISS = 1 - 60_000 / 180_000
APART = 20_000 / 410_000
SHAPE = 4 / math.pi**2 * (math.atan(2) - math.atan(1)) ** 2
BY_HAND = {
    "giou": MISS + 20_000 / 200_000,
    "diou": MISS + APART,
    "ciou": MISS + APART + SHAPE**2 / (MISS + SHAPE),
    "eiou": MISS + APART + 0 / 500**2 + 200**2 / 400**2,
    "wiou": MISS / (3 * 1.9 ** (MISS - 3)) * math.exp(APART) * MISS,
    "mpdiou": MISS + (10_000 + 50_000) / (2 * 640**2),
}


@pytest.mark.parametrize("kind", BOX_LOSSES)
def test_each_loss_by_hand_in_half_precision(kind):
    predicted, truth = torch.tensor([[PREDICTED, TRUTH], [TRUTH, TRUTH]]).half()
    loss = OverlapLoss(kind)(predicted, truth, torch.tensor([640, 640]).half())
    assert loss.tolist() == pytest.approx([BY_HAND[kind], 0], abs=1e-5)


@pytest.mark.parametrize("kind", ["giou", "diou", "eiou", "wiou", "mpdiou"])
def test_a_box_that_misses_is_drawn_towards_the_truth(kind):
    predicted = torch.tensor([[0.0, 0, 10, 10]], requires_grad=True)
    OverlapLoss(kind)(
        predicted, torch.tensor([[30.0, 0, 40, 10]]), torch.tensor([64, 64])
    ).backward()
    assert predicted.grad[0, 0::2].sum() < 0


def test_wiou_judges_a_box_against_the_running_mean():
    loss = OverlapLoss("wiou")
    loss(torch.tensor([PREDICTED]), torch.tensor([TRUTH]), torch.tensor([640, 640]))
    assert loss.typical.item() == pytest.approx(0.99 + 0.01 * MISS)


def test_the_networks_loss_measures_corners_in_pixels():
    loss = Network(Architecture.parse("yolov8n+mpdiou"), ["a"]).init_criterion().bbox_loss
    predicted, truth = torch.tensor([[[0.0, 0, 4, 4]]]), torch.tensor([[[1.0, 0, 5, 4]]])
    chosen = torch.ones(1, 1, 1), torch.tensor(1.0), torch.ones(1, 1, dtype=torch.bool)
    sizes = torch.tensor([64.0, 64]), torch.tensor([[8.0]])
    value, _ = loss(
        torch.zeros(1, 1, 64), predicted, torch.tensor([[2.0, 2]]), truth, *chosen, *sizes
    )
    assert value.item() == pytest.approx(1 - 3 / 5 + 2 * 8**2 / (2 * 64**2))
