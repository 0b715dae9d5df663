"""`parlour optimize` against strategies that people wrote, each on its own kingdom. It never meets them."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory

import harness

from parlour.bots.names import setup_for
from parlour.kernel.registry import find_game
from parlour.lab import simulate
from parlour.lab.optimizing import optimize

GAMES = 2000


def main() -> int:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("strategies", nargs="+", help="files, or shipped strategies")
    parser.add_argument("--seconds", type=float)
    parser.add_argument("--games", type=int)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--show", action="store_true", help="print the strategies too")
    options = vars(parser.parse_args())
    names, show, beaten = options.pop("strategies"), options.pop("show"), []
    print(f"{harness.banner()}; the share of the wins of the best strategy found\n")
    for name in names:
        settings = setup_for(find_game("dominion"), [name], 2, {}).describe()["settings"]
        results = optimize("dominion", settings=settings, **options)
        best = results["found"][0]
        with TemporaryDirectory() as folder:
            file = Path(folder, "found.toml")
            file.write_text(best["strategy"], encoding="utf-8")
            match = simulate(
                "dominion", [str(file), name], games=GAMES, seed=1, settings=settings, jobs=options["jobs"]
            )
        share, (low, high) = match["bots"][0]["share"], match["bots"][0]["interval"]
        others = "; ".join(f"{trial['share']:.1%} against {trial['rival']}" for trial in results["trials"])
        print(
            f"{Path(name).stem}: {share:.1%} ({low:.1%} to {high:.1%}) of {GAMES:,} games, with "
            f"{best['kind']} from {results['games']:,} games in {results['seconds']:.0f} s; {others}",
            flush=True,
        )
        if show:
            print(best["strategy"])
        beaten.append(low > 0.5)
    print(f"\nIt beats {sum(beaten)} of {len(beaten)} (target: all)")
    return 0 if all(beaten) else 1


if __name__ == "__main__":
    raise SystemExit(main())
