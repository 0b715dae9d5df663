"""A Dominion bot against the heuristic, and against strategies on their own kingdoms."""

from argparse import ArgumentParser
from statistics import fmean
from warnings import simplefilter

import harness
from defusedxml.ElementTree import parse

from parlour import ParlourError
from parlour.lab import simulate

RANDOM, FROM_ALL = {"kingdom": "random"}, {"kingdom": "random from all"}
TABLES = (("dominion", 2), ("dominion", 3), ("dominion", 4), ("team-dominion", 4))
WEAK = 0.4


def shown(results: dict) -> str:
    bot = results["bots"][0]
    figures = "{:.1%} ({:.1%} to {:.1%})".format(bot["share"], *bot["interval"])
    return f"{figures} in {results['games']}; {results['unfinished']} unfinished, {results['failed']} failed"


def against_heuristic(bot: str, games: int, options: dict) -> None:
    for game, players in TABLES:
        rivals = ["heuristic"] * (players - 1 if game == "dominion" else 1)
        results = simulate(game, [bot, *rivals], games=games, players=players, settings=RANDOM, **options)
        print(f"{game}, {players} players, random kingdoms: {shown(results)}", flush=True)
    for rival in ("heuristic", "big-money"):
        results = simulate("dominion", [bot, rival], games=games, settings=FROM_ALL, **options)
        print(f"{rival}, kingdoms from all the sets: {shown(results)}", flush=True)


def against_collection(bot: str, file: str, games: int, options: dict) -> None:
    shares = []
    for name in (player.get("name") for player in parse(file).iter("player")):
        try:
            results = simulate("dominion", [bot, f"{file}#{name}"], games=games, **options)
        except ParlourError:
            continue
        shares.append(results["bots"][0]["share"])
        print(f"  {name}: {shown(results)}", flush=True)
    error = 1.96 * (sum(share * (1 - share) for share in shares) / games) ** 0.5 / len(shares)
    weak = sum(share < WEAK for share in shares)
    mean = f"{fmean(shares):.1%} ± {error:.1%}"
    print(f"{len(shares)} playable bots: mean {mean}, under {WEAK:.0%} against {weak}")


def speed(bot: str, seed: int) -> None:
    def work(name: str, games: int) -> harness.Work:
        return lambda: simulate("dominion", [name], games=games, seed=seed, settings=RANDOM)["games"]

    rates = harness.rates({"ours": work(bot, 200), "peer": work("heuristic", 200)}, rounds=3)
    print(
        f"Against itself: {harness.ratio(rates['ours'], rates['peer']):.2f} of the heuristic's games a second"
    )


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("strategies", nargs="*", default=["gardens-rush"], help="names or files")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--collection", metavar="FILE", help="the bots that come with DominionSim")
    parser.add_argument("--games", type=int, default=1200, help="a sixth of this for each of a collection")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    given = parser.parse_args()
    options = {"seed": given.seed, "jobs": given.jobs}
    simplefilter("ignore")
    print(harness.banner())
    against_heuristic(given.bot, given.games, options)
    for rival in given.strategies:
        print(f"{rival}: {shown(simulate('dominion', [given.bot, rival], games=given.games, **options))}")
    if given.collection:
        against_collection(given.bot, given.collection, given.games // 6, options)
    speed(given.bot, given.seed)


if __name__ == "__main__":
    main()
