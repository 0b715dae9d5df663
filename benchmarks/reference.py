"""Four Dominion matchups beside DominionSim's results. It fails if any figure is off."""

from argparse import ArgumentParser

import harness

from parlour.lab import simulate

# Each strategy starts against money: its wins, losses and ties in per cent, and its mean number of turns, as
# measured in DominionSim over 30,000 games, with its refusal to buy a losing last card switched off.
DOMINION_SIM = {
    "money": (24.5, 42.6, 32.8, 17.36),
    "smithy": (49.5, 17.2, 33.3, 16.41),
    "witch": (97.6, 2.4, 0.0, 18.49),
    "militia": (47.9, 21.3, 30.8, 18.20),
}
GAMES = 20_000
TOLERANCES = (1.5, 1.5, 1.5, 0.06)
LAYOUT = "{:5.1f} /{:5.1f} /{:5.1f}  {:5.2f}"


def measured(name: str, seed: int, jobs: int) -> tuple[float, ...]:
    bots, settings = [harness.strategy(name), harness.strategy("money")], {"kingdom": harness.KINGDOM}
    results = simulate(
        "dominion", bots, games=GAMES, seed=seed, settings=settings, fixed_seats=True, jobs=jobs
    )
    rates = [100 * results["bots"][0][outcome] / results["games"] for outcome in ("wins", "losses", "ties")]
    return (*rates, results["mean_turns"])


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=1)
    arguments = parser.parse_args()
    print(f"{harness.banner()}; {GAMES:,} games each against money: win / loss / tie, turns\n")
    print(f"{'Starts':<10}{' Parlour':<30} DominionSim")
    agreeing = []
    for name, theirs in DOMINION_SIM.items():
        ours = measured(name, arguments.seed, arguments.jobs)
        agreeing.append(all(abs(a - b) <= most for a, b, most in zip(ours, theirs, TOLERANCES, strict=True)))
        verdict = "agrees" if agreeing[-1] else "DIFFERS"
        print(f"{name:<10}{LAYOUT.format(*ours):<30}{LAYOUT.format(*theirs):<30}{verdict}")
    return 0 if all(agreeing) else 1


if __name__ == "__main__":
    raise SystemExit(main())
