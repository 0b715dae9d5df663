"""A kingdom's study: its best openings, a plan, and what the winning decks held."""

from collections import Counter
from collections.abc import Callable
from itertools import count
from statistics import fmean
from typing import NamedTuple

from parlour.authoring import Json, Setup
from parlour.bots.effort import Effort
from parlour.bots.ranking import wilson
from parlour.games.dominion.optimizer.evolution import Search
from parlour.games.dominion.optimizer.recipes import Recipe
from parlour.games.dominion.optimizer.trials import EXPERT, Spread, Trial, endings, setup_in, table_of
from parlour.games.dominion.study import plain_words
from parlour.games.dominion.study.openings import openings

# The parts of the effort that are spent when the openings are ranked, and when the plan is found.
_OPENINGS, _PLAN = 0.4, 0.93
_BATCH = 8
_RAREST = 0.05


class _Deck(NamedTuple):
    planned: bool
    share: float
    turns: int
    cards: Counter[str]


def kingdom(
    setup: Setup,
    effort: Effort,
    seed: int,
    spread: Spread = map,
    early: Callable[[Json], object] | None = None,
) -> Json:
    """The `settings` with the kingdom dealt, and its `openings`, `plan` and `decks`.

    If the effort is stopped, it gives what it has, and `plan` and `decks` may be `None`. `early` is told
    the same once the openings are ranked.
    """
    search = Search(setup, seed, spread=spread)
    with effort.portion(_OPENINGS) as part:
        found = openings(search.setup, part, seed, spread=spread) | {"plan": None, "decks": None}
    if early is not None:
        early(found.copy())
    if not effort.stopped:
        with effort.portion(_PLAN) as part:
            search.run(part)
    for kind, recipe in list(search.best().items())[:1]:
        decks = _decks(search.setup, recipe, effort, seed, spread)
        shares = [deck.share for deck in decks if deck.planned]
        found["plan"] = {
            "kind": kind,
            "summary": plain_words.KINDS[kind],
            "steps": [{"text": text, "items": items} for text, items in plain_words.steps(recipe)],
            "strategy": search.findings()[kind],
            "share": fmean(shares),
            "interval": wilson(fmean(shares), len(shares)),
            "games": len(shares),
        }
        found["decks"] = _contents(decks) | {"games": len(shares)}
    return found | {"stopped": effort.stopped}


def _decks(setup: Setup, recipe: Recipe, effort: Effort, seed: int, spread: Spread) -> list[_Deck]:
    """From games between the plan and the expert, on deals that it was not tuned on."""
    table, batch, decks = table_of(setup), _BATCH * setup.players, []
    numbers = (range(start, start + batch) for start in count(0, batch))
    for played in spread(
        _played, (Trial(table, recipe, (EXPERT,), f"decks {seed}", each) for each in numbers)
    ):
        decks += played
        effort.done += batch
        if effort.spent() >= 1:
            break
    return decks


def _played(trial: Trial) -> list[_Deck]:
    game, decks = setup_in(trial.table).game, []
    for state, planner in endings(trial):
        winners = game.winners(state)
        for seat, zones in enumerate(state.zones):
            cards = Counter(card.name for card in zones.owned())
            decks.append(_Deck(seat == planner, (seat in winners) / len(winners), zones.turns, cards))
    return decks


def _contents(decks: list[_Deck]) -> Json:
    """For each card, the part of the winners that `held` it, and their mean `copies` beside the losers'."""
    won, lost = [deck for deck in decks if deck.share], [deck for deck in decks if not deck.share]
    cards: list[Json] = [
        {
            "card": name,
            "held": fmean(name in deck.cards for deck in won),
            "copies": fmean(deck.cards[name] for deck in won),
            "losers_copies": fmean(deck.cards[name] for deck in lost) if lost else None,
        }
        for name in sorted({name for deck in won for name in deck.cards})
    ]
    return {
        "turns": fmean(deck.turns for deck in won),
        "size": fmean(deck.cards.total() for deck in won),
        "cards": sorted((row for row in cards if row["held"] >= _RAREST), key=lambda row: -row["copies"]),
    }
