"""Muon: momentum that is made orthogonal, so that a layer learns in all its directions at once.

After Jordan and others, 2024, with the scale of Liu and others, 2025, which lets it share AdamW's
rates. torch's own takes no convolutions, and works in bfloat16, which most CPUs only emulate.
"""

import math
from typing import Any

import torch
from torch import Tensor

MOMENTUM = 0.95
ADAM_STEP = 0.2
"""The root mean square of AdamW's usual update, in learning rates."""
ROUNDS, POLYNOMIAL = 5, (3.4445, -4.775, 2.0315)
"""Each round takes every singular value through this odd quintic, and so towards one."""


class MuonAdamW(torch.optim.AdamW):
    """Muon for the groups that have ``muon`` set, and AdamW for the others."""

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for weights in group["params"] if group.get("muon") else ():
                if weights.grad is not None:
                    weights.mul_(1 - group["lr"] * group["weight_decay"])
                    weights.sub_(self._update(weights, weights.grad), alpha=group["lr"])
                    weights.grad = None  # So AdamW passes it by.
        return super().step(closure)

    def _update(self, weights: Tensor, gradient: Tensor) -> Tensor:
        state = self.state[weights]
        if not state:
            # AdamW reads a step from each state that it restores.
            state.update(step=torch.zeros(()), momentum=torch.zeros_like(weights))
        ahead = gradient.lerp(state["momentum"].lerp_(gradient, 1 - MOMENTUM), MOMENTUM).flatten(1)
        return orthogonal(ahead).view_as(weights) * ADAM_STEP * math.sqrt(max(ahead.shape))


def orthogonal(matrix: Tensor) -> Tensor:
    """The matrix with its singular values near one, by Newton-Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return orthogonal(matrix.T).T
    x, (first, third, fifth) = matrix / matrix.norm().clamp(min=1e-12), POLYNOMIAL
    for _ in range(ROUNDS):
        gram = x @ x.T
        x = torch.addmm(x, torch.addmm(gram, gram, gram, beta=third, alpha=fifth), x, beta=first)
    return x
