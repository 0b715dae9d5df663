"""Games given as a tree, small enough to know the right move."""

from parlour.authoring import DirectBot, Game, Question, State
from parlour.kernel.game import Setup
from parlour.kernel.match import start


class Hasty(DirectBot):
    """Always takes the first option."""

    def __init__(self, seed):
        pass

    def answer(self, state, ask):
        return next(iter(ask.moves().values()))


class PuzzleState(State):
    def __init__(self, players, rng):
        super().__init__(players, rng)
        self.path, self.coin = (), rng.below(4)


class Puzzle(Game):
    """A node is `(seat, kind, scores, {option: node})`, final scores, or a function of a hidden coin."""

    id = "puzzle"
    title = "Puzzle"
    players = range(2, 5)

    def __init__(self, tree, teams=None):
        self.tree, self.sides = tree, teams

    def setup(self, players, settings, rng):
        return PuzzleState(players, rng)

    def node(self, state):
        node = self.tree
        for option in state.path:
            node = node[3][option]
            node = node(state.coin) if callable(node) else node
        return node

    def stretch(self, state):
        seat, kind, _, options = self.node(state)
        state.path += ((yield Question(seat, kind, "Choose.", lambda: {each: each for each in options})),)
        if isinstance(self.node(state), list):
            state.end("The puzzle is over.")

    def scores(self, state):
        node = self.node(state)
        return node if isinstance(node, list) else node[2]

    def teams(self, players):
        return self.sides or super().teams(players)

    def winners(self, state):
        scores, teams = self.scores(state), self.teams(state.players)
        totals = [sum(scores[seat] for seat in team) for team in teams]
        return [
            seat for team, total in zip(teams, totals, strict=True) if total == max(totals) for seat in team
        ]

    def midway(self, ask):
        return ask.kind == "finish"

    def heuristic(self):
        return Hasty

    def redeal(self, state, seat):
        state.coin = state.rng.below(4)

    def view(self, state, seat):
        return {}

    def position(self, state):
        return {}

    def restore(self, players, settings, rng, position):
        raise NotImplementedError


def opening(tree, teams=None, seed=0):
    """The first seat's perspective on a puzzle."""
    return start(Setup(Puzzle(tree, teams), len(tree[2])), seed).perspective(0)
