"""`parlour simulate` with one job and with two, and its memory over few games and many. It needs Unix."""

import json
import os
import subprocess
import sys
from argparse import ArgumentParser
from statistics import median

import harness


def simulated(games: int, jobs: int) -> tuple[dict, float]:
    """The command's results, and its peak memory in MB."""
    bots = f"{harness.strategy('money')},{harness.strategy('smithy')}"
    command = [sys.executable, "-m", "parlour", "simulate", "dominion", "--bots", bots, "--seed=1", "--json"]
    command += [f"--games={games}", f"--jobs={jobs}", f"--set=kingdom={harness.KINGDOM}"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process:
        results = json.load(process.stdout)
        peak = os.wait4(process.pid, 0)[2].ru_maxrss
    return results, peak / 2 ** (20 if sys.platform == "darwin" else 10)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=50_000, help="for timing the jobs")
    parser.add_argument("--most", type=int, default=1_000_000, help="for the memory")
    parser.add_argument("--rounds", type=int, default=3)
    arguments = parser.parse_args()
    print(harness.banner())
    gains = []
    for _ in range(arguments.rounds):
        one, two = (simulated(arguments.games, jobs)[0] for jobs in (1, 2))
        gains.append(one.pop("seconds") / two.pop("seconds"))
        if one != two:
            raise SystemExit("Two jobs gave other totals than one.")
    print(f"Two jobs are {median(gains):.2f} times as fast as one (target 1.7), with the same totals.")
    for games in (10_000, arguments.most):
        print(f"{games:>9,} games: {simulated(games, 1)[1]:.1f} MB at the peak")


if __name__ == "__main__":
    main()
