"""`parlour serve` with one more game: the counter that the server benchmark also gives boardgame.io."""

from parlour.authoring import Game, Line, Question, State
from parlour.cli import main
from parlour.kernel.registry import register
from parlour.server.config import Config

ADDED = Line("{seat} added to the count.")


class Count(State):
    count = 0

    def copy(self):
        twin = self.blank()
        twin.count = self.count
        return twin


class Counter(Game):
    id = "counter"
    title = "Counter"
    players = range(2, 3)

    def setup(self, players, settings, rng):
        return Count(players, rng)

    def stretch(self, state):
        seat = state.count % 2
        # Two options, or the table would answer for a browser; both odd, so that the turn passes.
        state.count += yield Question(seat, "add", "Add to it.", lambda: {"add 1": 1, "add 3": 3})
        state.say(ADDED, seat)

    def view(self, state, seat):
        return {"count": state.count}

    def redeal(self, state, seat):
        """Nothing is hidden."""

    def position(self, state):
        return {"count": state.count}

    def restore(self, players, settings, rng, position):
        state = Count(players, rng)
        state.count = position["count"]
        return state

    def scores(self, state):
        return [state.count] * 2


if __name__ == "__main__":
    register(Counter())
    # All the players come from one address, and there is no option for this limit.
    Config.__init__.__kwdefaults__["sockets"] = 100_000
    main()
