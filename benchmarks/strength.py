"""One bot against each of some rivals, in any game, on paired seeds with the seats rotated."""

import os
from argparse import ArgumentParser

import harness

from parlour.cli.options import settings_in
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game
from parlour.lab import simulate


def cpu_seconds() -> float:
    """Of this process and of the workers that have ended."""
    return sum(os.times()[:4])


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("game")
    parser.add_argument("bot", nargs="?", default="heuristic")
    parser.add_argument("rivals", nargs="*", default=["random", "greedy"])
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--players", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--set", action="append", metavar="NAME=VALUE")
    given = parser.parse_args()
    setup = Setup(find_game(given.game), given.players)
    sides = len(setup.game.teams(setup.players))
    options = {
        "games": given.games,
        "seed": given.seed,
        "jobs": given.jobs,
        "settings": settings_in(given.set),
    }
    print(f"{harness.banner()}; {given.game}, {setup.players} players, an even share is {1 / sides:.0%}")
    for rival in given.rivals:
        began = cpu_seconds()
        results = simulate(given.game, [given.bot] + [rival] * (sides - 1), players=setup.players, **options)
        bot, seconds = results["bots"][0], cpu_seconds() - began
        share = (
            "no share"
            if bot["share"] is None
            else "{:.1%} ({:.1%} to {:.1%})".format(bot["share"], *bot["interval"])
        )
        print(
            f"{given.bot} against {rival}: {share}; {bot['wins']} won, {bot['ties']} tied, "
            f"{bot['losses']} lost, "
            f"{results['unfinished']} unfinished, {results['failed']} failed; {seconds:.0f} CPU seconds"
        )
        if results["stopped"]:
            raise SystemExit(results["stopped"])


if __name__ == "__main__":
    try:
        main()
    except ParlourError as error:
        raise SystemExit(str(error)) from None
