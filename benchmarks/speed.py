"""Dominion's speed beside pyminion's, and every other game's beside Dominion's, in one run on one core."""

from argparse import ArgumentParser
from statistics import median

import harness

from parlour.kernel.registry import all_games

TARGETS = {"strategy games": 25, "random steps": 700, "random games": None, "forks": 250}


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", help="the games to set beside Dominion (default: all)")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    others = [game for game in arguments.games or [game.id for game in all_games()] if game != "dominion"]
    works = {
        "pyminion": harness.pyminion_games(),
        "strategy games": harness.strategy_games(),
        "random steps": harness.random_steps("dominion"),
        "random games": harness.random_games("dominion"),
        "forks": harness.forks("dominion"),
    }
    for game in others:
        works |= {f"{game} random steps": harness.random_steps(game), f"{game} forks": harness.forks(game)}
    rates = harness.rates(works, arguments.rounds)

    print(f"{harness.banner()}; pyminion plays {median(rates['pyminion']):,.0f} games a second\n")
    print(f"{'Dominion':<32}{'a second':>10}{'per pyminion game':>20}{'target':>8}")
    for name, target in TARGETS.items():
        ratio = harness.ratio(rates[name], rates["pyminion"])
        verdict = f"{target:>8}  {'met' if ratio >= target else 'missed'}" if target else ""
        print(f"{name:<32}{median(rates[name]):>10,.0f}{ratio:>20.1f}{verdict}")
    if others:
        print(f"\n{'Other games':<32}{'a second':>10}{'share of Dominion':>20}")
    for game in others:
        for kind in ("random steps", "forks"):
            name = f"{game} {kind}"
            print(f"{name:<32}{median(rates[name]):>10,.0f}{harness.ratio(rates[name], rates[kind]):>20.2f}")


if __name__ == "__main__":
    main()
