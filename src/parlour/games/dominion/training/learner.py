"""Proximal policy optimisation, with imitation of the plans that win."""

from typing import Any

import numpy as np
import torch
from torch.nn import functional

from parlour.bots.descent import Descent, clipped_gain
from parlour.games.dominion.bots.expert.features import TRASHING
from parlour.games.dominion.training import model
from parlour.games.dominion.training.rounds import Experience

RATE = 1e-3
PASSES = 2
BATCH = 3072
DECAY = 0.02
CURIOSITY = 0.02
IMITATION = 0.2
OUTLOOK = 4.0
FORECASTING = 2.0
AVERAGING = 0.93
"""For each round."""
_MATRICES = ("first", "second", "third")


class Learner(Descent):
    def __init__(self, weights: model.Weights) -> None:
        super().__init__(weights, _MATRICES, DECAY)

    def learn(self, experience: Experience, pace: float, random: np.random.Generator) -> dict[str, float]:
        """Learn from a round, at this share of the full rate. Returns the mean of each part of the loss."""
        useful = np.flatnonzero(experience.own | (experience.targets[:, 0] > 0))
        order = np.concatenate([random.permutation(useful) for _ in range(PASSES)])
        reports = []
        # This is bfloat16 where the processor has it, at half the cost. Play's small batches gain nothing.
        torch.set_float32_matmul_precision("medium")
        for rows in np.array_split(order, max(len(order) // BATCH, 1)):
            parts = self._losses(experience, rows)
            loss = parts["policy"] + OUTLOOK * parts["outlook"] + IMITATION * parts["imitation"]
            loss = loss + FORECASTING * parts["forecasts"]
            self.step(loss - CURIOSITY * (0.3 + 0.7 * pace) * parts["entropy"], RATE * pace)
            reports.append({name: each.item() for name, each in parts.items()})
        torch.set_float32_matmul_precision("highest")
        self.blend(AVERAGING)
        return {name: sum(each[name] for each in reports) / len(reports) for name in reports[0]}

    def _losses(self, experience: Experience, rows: Any) -> dict[str, torch.Tensor]:
        batch = model.Batch(*(each[rows] for each in experience.batch))
        chosen, before, own, targets = (torch.from_numpy(each[rows]) for each in experience[1:5])
        advantage, share, lead, forecasts = targets[:, 0], targets[:, 1], targets[:, 2], targets[:, 3:]
        examples = advantage * ~own
        logits, outlooks = model.judge(self.weights, batch, experience.known)
        log_chances = logits.log_softmax(1)
        taken = log_chances.gather(1, chosen[:, None])[:, 0]
        advantage = (advantage - advantage[own].mean()) / advantage[own].std()
        ratio = (taken - before).clamp(max=2).exp()
        gain = clipped_gain(ratio, advantage)
        error = functional.binary_cross_entropy_with_logits(outlooks[:, 0], share, reduction="none")
        error = error + (outlooks[:, 1] - lead) ** 2
        misses = (outlooks[:, 2:] - forecasts.nan_to_num()) * ~forecasts.isnan()
        entropy = -(log_chances.exp() * log_chances).sum(1)
        # Trashing at random would make every trasher look bad.
        curious = own & torch.from_numpy(batch.scenes[:, TRASHING] == 0)
        return {
            "policy": -(gain * own).mean(),
            "outlook": (error * own).mean(),
            "forecasts": (misses.square().mean(1) * own).mean(),
            "imitation": -(taken * examples).mean(),
            "entropy": (entropy * curious).mean(),
            "drift": ((ratio - 1 - ratio.log().clamp(min=-10)) * own).mean(),
        }
