"""Long runs of Dominion on random kingdoms, weighted toward the cards that replay others.

    python -m benchmarks.dominion_soak --games 100000          nothing crashes, sticks or goes missing
    python -m benchmarks.dominion_soak --games 1000 --suite    the whole conformance suite
    python -m benchmarks.dominion_soak --kingdom "random from all"

A game depends on its number alone, so `--first` runs the same games in slices.
"""

import argparse
import time
from collections import Counter

from parlour.kernel.registry import find_game
from parlour.testing import check_match
from tests.games.dominion import eager

SECRETIVE = ("Masquerade", "Haven", "Native Village", "Knights", "Cultist")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--game", default="dominion", choices=("dominion", "team-dominion"))
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--kingdom", help="the kingdom of every game, in place of the weighted ones")
    parser.add_argument("--first", type=int, default=0)
    parser.add_argument("--turns", type=int, default=200, help="each player's turn limit")
    parser.add_argument("--suite", action="store_true")
    parser.add_argument("--every", type=int, default=100, help="choices between the suite's costly checks")
    arguments = parser.parse_args()
    game, endings = find_game(arguments.game), Counter[str]()
    for seed in range(arguments.first, arguments.first + arguments.games):
        players = game.players[seed % len(game.players)]
        required = [SECRETIVE[seed // 5 % len(SECRETIVE)]] if arguments.suite else []
        kingdom = arguments.kingdom or eager.weighted_kingdom(seed, *required)
        settings = {"kingdom": kingdom, "turn_limit": arguments.turns}
        settings |= eager.any_rules(game, seed)
        try:
            if arguments.suite:
                finished = check_match(
                    game.id, players, seed, [eager.NAME], arguments.every, **settings
                ).result.finished
            else:
                finished = eager.play_checked(game, players, seed, **settings).finished
        except Exception as error:
            error.add_note(f"In game {seed}: {players} players, {settings}")
            raise
        endings["finished" if finished else "stopped at the turn limit"] += 1
    print(
        f"{arguments.games} games from {arguments.first} passed in {time.process_time():.0f} CPU-seconds: "
        f"{dict(endings)}"
    )


if __name__ == "__main__":
    main()
