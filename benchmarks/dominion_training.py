"""Checks of training that need PyTorch: it repeats, it resumes, and its sums are those of the bot."""

from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import torch

import parlour
from parlour.games.dominion.bots.expert.features import Choice
from parlour.games.dominion.bots.expert.network import network_in, read_weights
from parlour.games.dominion.training import begin, model, run, scouting
from parlour.kernel.inspection import ask_of, game_of, state_of
from parlour.lab.workers import Workers

KINGDOM = "random from all with Black Market, Alms, Wall"


def largest_difference(game: str) -> float:
    """Between the logits and outlooks of PyTorch and of NumPy, over one match."""
    match, bot = parlour.new(game, seed=1, kingdom=KINGDOM), parlour.bot("expert")
    chooser, file = game_of(match).chooser(), game_of(match).weights()
    weights, largest = model.from_arrays(read_weights(file)), 0.0
    while match.pending:
        seat = match.pending[0].seat
        if isinstance(choice := chooser.consider(state_of(match), ask_of(match, seat)), Choice):
            batch = model.batch_of([choice], model.cards_of(choice)[None])
            theirs = model.judge(weights, batch, np.ones(len(model.NAMES), bool))
            for one, other in zip(network_in(file).judge(choice), theirs, strict=True):
                largest = max(largest, np.abs(one - other[0, : len(one)].numpy()).max())
        match.choose(seat, bot.choose(match.perspective(seat)))
    return largest


def trained(restart: bool) -> model.Weights:
    """The weights after two checkpoints."""
    with TemporaryDirectory() as folder:
        training = begin(Path(folder), 1)
        reports = training.run(2 * run.ROUND, Workers().submit, 1)
        next(reports)
        if restart:
            training = begin(Path(folder), 1)
            reports = training.run(2 * run.ROUND, Workers().submit, 1)
        next(reports)
        return training.learner.average


def main() -> int:
    difference = max(map(largest_difference, ("dominion", "team-dominion")))
    print(f"PyTorch and NumPy differ by at most {difference:.1e}.")
    run.BLOCK, run.FOUNDING, scouting.NEWCOMERS = 1, 1, 10
    whole, resumed = trained(False), trained(True)
    same = all(torch.equal(whole[name], resumed[name]) for name in whole)
    print(f"A resumed run ends with {'the same' if same else 'OTHER'} weights.")
    return 0 if same and difference < 1e-3 else 1


if __name__ == "__main__":
    raise SystemExit(main())
