"""A bot that really plays its cards, and kingdoms that replay them: what flushes out faults in the rules."""

from functools import cache

from parlour.games.dominion.components.catalogue import LANDSCAPES
from parlour.games.dominion.components.kingdoms import kingdom_cards
from parlour.games.dominion.model.pieces import ACTION, TREASURE
from parlour.kernel.direct_bot import DirectBot, play_out
from parlour.kernel.game import Setup
from parlour.kernel.rng import seeded
from parlour.kernel.runtime.engine import TOO_LONG
from parlour.kernel.runtime.run import Run
from parlour.kernel.settings import Choice, Flag

NAME = f"{__name__}:Eager"
PILES = kingdom_cards()
FURTHER = [card.name for card in (*PILES, *LANDSCAPES.values()) if not card.classic]
REPLAYERS = ["Throne Room", "King's Court", "Procession", "Band of Misfits"]


class Eager(DirectBot):
    """Plays every card that it can, mostly buys dear Kingdom cards, and answers all else at random."""

    def __init__(self, seed=0, offered=None):
        self.offered = set() if offered is None else offered
        self.rng = seeded(seed, "eager")

    def answer(self, state, ask):
        moves = ask.moves()
        self.offered.update(moves)
        wanted = list(moves.values())
        if ask.kind in ("action", "buy") and self.rng.below(30):
            wanted = [move for move in wanted if move.verb in ("play", "claim", "repay")] or _dearest(wanted)
        return self.rng.pick(wanted)


def _dearest(moves):
    """The four best buys or, with none that costs anything, the ways to end the phase."""
    buys = [move for move in moves if move.verb == "buy" and move.card.outlay]
    buys.sort(key=lambda move: move.card.outlay + 2 * move.card.has(ACTION) + move.card.has(TREASURE))
    return buys[-4:] or [move for move in moves if move.verb != "buy"]


def weighted_kingdom(seed, *required):
    """A random kingdom with an even chance of each card that replays others, and each card in its turn."""
    rng = seeded(seed, "replayers")
    names = [name for name in REPLAYERS if rng.below(2)] + [PILES[seed % len(PILES)].name, *required]
    return f"random with {', '.join(dict.fromkeys(names))}"


def further_kingdom(seed, *required):
    """A kingdom thick with cards, Events and Landmarks beyond the classic ones, each in its turn."""
    rng = seeded(seed, "further")
    names = [
        *required,
        FURTHER[seed % len(FURTHER)],
        rng.pick(REPLAYERS),
        *(rng.pick(FURTHER) for _ in range(6)),
    ]
    return f"random from all with {', '.join(list(dict.fromkeys(names))[:10])}"


@cache
def _vocabulary(kind, classic):
    setup = Setup(kind())
    module = setup.game.companion("encoding")
    encoding = (module.ENCODING if classic else module.LATER[-1])(setup.players, setup.settings)
    return encoding, set(encoding.words)


def play_checked(game, players, seed, **settings):
    """Play a match with no history, checking its options and cards, and return the state that it ends in."""
    setup = Setup(game, players, settings)
    state = game.setup(players, setup.settings, seeded(seed))
    before = game.census(state)
    offered = set()
    play_out(Run(game, state), [Eager(seed + seat, offered) for seat in range(players)], game.longest)
    encoding, words = _vocabulary(type(game), state.layout.classic)
    if not encoding.lacks(state):
        missing = {encoding.word(option, 0) for option in offered} - words
        assert not missing, f"the vocabulary lacks {missing}"
    assert state.ending != TOO_LONG, "the match is stuck"
    assert game.census(state) == before, "a card was made or lost"
    return state


def any_rules(game, seed):
    """A random value for each setting that is a switch or one of a few."""
    rng = seeded(seed, "rules")
    return {
        setting.name: rng.pick([False, True] if isinstance(setting, Flag) else list(setting.choices))
        for setting in game.settings
        if isinstance(setting, Flag | Choice)
    }
