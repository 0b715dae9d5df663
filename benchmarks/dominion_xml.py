"""Load every bot of a file saved by DominionSim, and play two matchups beside that program's results."""

from argparse import ArgumentParser
from warnings import catch_warnings

import harness
from defusedxml.ElementTree import parse

from parlour import ParlourError
from parlour.lab import simulate

YARDSTICK = "Big Money Ultimate"
# Each starts against the yardstick: wins, losses and ties in per cent, and turns, over 20,000 games.
DOMINION_SIM = {YARDSTICK: (51.3, 40.5, 8.3, 20.44), "Smithy": (74.9, 17.3, 7.8, 20.04)}
GAMES = 20_000
TOLERANCE = 2
LAYOUT = "{:5.1f} /{:5.1f} /{:5.1f}  {:5.2f}"


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("file", help="the bots that come with DominionSim")
    file = parser.parse_args().file
    print(f"{harness.banner()}\n")
    sound = []
    for player in parse(file).iter("player"):
        bots = [f"{file}#{player.get('name')}", f"{file}#{YARDSTICK}"]
        try:
            with catch_warnings(record=True) as warnings:
                results = simulate("dominion", bots, games=20, seed=1)
        except ParlourError as error:
            print(f"refused  {error}")
            continue
        sound.append(not results["failed"] and not results["unfinished"])
        print(
            f"{'plays' if sound[-1] else 'FAILS':<9}{player.get('name')}: {results['bots'][0]['wins']} of 20"
        )
        print(*(f"  {warning.message}\n" for warning in warnings), sep="", end="")
    print(f"\n{sum(sound)} play. Win / loss / tie and turns, here and in DominionSim:")
    for name, theirs in DOMINION_SIM.items():
        bots = [f"{file}#{name}", f"{file}#{YARDSTICK}"]
        results = simulate("dominion", bots, games=GAMES, seed=1, fixed_seats=True)
        rates = [100 * results["bots"][0][outcome] / GAMES for outcome in ("wins", "losses", "ties")]
        sound.append(all(abs(ours - other) <= TOLERANCE for ours, other in zip(rates, theirs, strict=False)))
        print(f"{name:<20}{LAYOUT.format(*rates, results['mean_turns']):<30}{LAYOUT.format(*theirs)}")
    return 0 if all(sound) else 1


if __name__ == "__main__":
    raise SystemExit(main())
