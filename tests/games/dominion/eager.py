"""A bot that really plays its cards, and kingdoms that replay them: what flushes out faults in the rules."""

from parlour.games.dominion.card import ACTION, TREASURE
from parlour.games.dominion.kingdoms import kingdom_cards
from parlour.kernel.direct import DirectBot, play_out
from parlour.kernel.engine import TOO_LONG
from parlour.kernel.game import Setup
from parlour.kernel.rng import seeded
from parlour.kernel.run import Run
from parlour.kernel.settings import Choice, Flag

NAME = f"{__name__}:Eager"
REPLAYERS = ["Throne Room", "King's Court", "Procession", "Band of Misfits"]


class Eager(DirectBot):
    """Plays every card that it can, mostly buys dear Kingdom cards, and answers all else at random."""

    def __init__(self, seed=0, vocabulary=None):
        self.vocabulary = vocabulary
        self.rng = seeded(seed, "eager")

    def answer(self, state, ask):
        moves = ask.moves()
        assert self.vocabulary is None or moves.keys() <= self.vocabulary, moves.keys() - self.vocabulary
        wanted = list(moves.values())
        if ask.kind in ("action", "buy") and self.rng.below(30):
            plays = [move for option, move in moves.items() if option.startswith("play ")]
            buys = [move for option, move in moves.items() if option.startswith("buy ") and move.card.cost]
            buys.sort(key=lambda move: move.card.cost + 2 * move.card.has(ACTION) + move.card.has(TREASURE))
            others = [move for option, move in moves.items() if not option.startswith(("play ", "buy "))]
            claims = [move for option, move in moves.items() if option.startswith("claim ")]
            wanted = plays + claims or buys[-4:] or others
        return self.rng.pick(wanted)


def weighted_kingdom(seed, *required):
    """A random kingdom with an even chance of each card that replays others, and each card in its turn."""
    rng, cards = seeded(seed, "replayers"), kingdom_cards()
    names = [name for name in REPLAYERS if rng.below(2)] + [cards[seed % len(cards)].name, *required]
    return f"random with {', '.join(dict.fromkeys(names))}"


def play_checked(game, players, seed, **settings):
    """Play a match with no history, checking its options and cards, and return the state that it ends in."""
    setup = Setup(game, players, settings)
    state = game.setup(players, setup.settings, seeded(seed))
    before = game.census(state)
    vocabulary = set(game.companion("options").every_option(state.layout.cards))
    play_out(Run(game, state), [Eager(seed + seat, vocabulary) for seat in range(players)], game.longest)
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
