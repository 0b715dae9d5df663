"""What the learners share: an optimiser, and PPO's objective. It needs PyTorch."""

from collections.abc import Iterable, Mapping
from typing import Any

import torch

CLIP = 0.2


def clipped_gain(ratio: torch.Tensor, advantage: torch.Tensor) -> torch.Tensor:
    """PPO's objective, for the ratio of a choice's chance now to its chance when it was made."""
    return torch.minimum(ratio * advantage, ratio.clamp(1 - CLIP, 1 + CLIP) * advantage)


def _orthogonal(matrix: torch.Tensor) -> torch.Tensor:
    """Newton-Schulz steps. `torch.optim.Muon` takes them in bfloat16, which most processors only emulate."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix.T @ matrix
        matrix = torch.addmm(
            matrix, matrix, torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.03), beta=3.44
        )
    return matrix


class Descent:
    """Muon for the named `matrices`, whose rows are their inputs, and AdamW for the other weights."""

    def __init__(self, weights: Mapping[str, torch.Tensor], matrices: Iterable[str], decay: float) -> None:
        self.weights = {name: each.clone().requires_grad_() for name, each in weights.items()}
        self.average = {name: each.clone() for name, each in weights.items()}
        """The running average of the weights, which plays better than their latest step."""
        self._decay = decay
        self._momenta = {name: torch.zeros_like(weights[name]) for name in matrices}
        others = [each for name, each in self.weights.items() if name not in self._momenta]
        self._adam = torch.optim.AdamW(others, weight_decay=decay, betas=(0.9, 0.99))

    def stored(self) -> list[Any]:
        return [self.weights, self.average, self._momenta, self._adam.state_dict()]

    def restore(self, stored: list[Any]) -> None:
        weights, self.average, self._momenta, adam = stored
        for name, each in self.weights.items():
            each.data.copy_(weights[name].data)
        self._adam.load_state_dict(adam)

    def step(self, loss: torch.Tensor, rate: float) -> None:
        loss.backward()
        torch.nn.utils.clip_grad_norm_(self.weights.values(), 2)
        self._adam.param_groups[0]["lr"] = rate
        self._adam.step()
        for name, momentum in self._momenta.items():
            matrix, gradient = self.weights[name].data, self.weights[name].grad
            direction = _orthogonal(momentum.lerp_(gradient, 0.1).lerp(gradient, 0.1))
            matrix.mul_(1 - rate * self._decay).sub_(direction, alpha=0.2 * rate * max(matrix.shape) ** 0.5)
        for each in self.weights.values():
            each.grad = None

    def blend(self, kept: float) -> None:
        """Move the average towards the weights, keeping this share of it."""
        for name, each in self.weights.items():
            self.average[name].lerp_(each.detach(), 1 - kept)
