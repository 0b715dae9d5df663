"""Finding out which options a card offers. Its effect is code, so the card is played a few times."""

from collections.abc import Iterator
from functools import cache

from parlour.games.dominion.bots.strategy.options import option_with, words_of
from parlour.games.dominion.bots.strategy.rules import Rule
from parlour.games.dominion.components.catalogue import CARDS
from parlour.games.dominion.model.pieces import ACTION, LANDSCAPE, Card
from parlour.games.dominion.rules.questions import CardAsk
from parlour.kernel.inspection import ask_of
from parlour.kernel.match import new
from parlour.kernel.rng import seeded

_PLAYS = 12
_MOST_CHOICES = 30
_OTHERS = ["Copper", "Silver", "Gold", "Estate", "Curse", "Village", "Smithy"]


@cache
def offers_of(card: Card) -> tuple[str, ...]:
    options: dict[str, None] = {}
    for seed in range(_PLAYS):
        rng, deck = seeded(seed, "offers"), _OTHERS.copy()
        rng.shuffle(deck)
        seats = [{"hand": [card.name, *_OTHERS], "deck": deck, "discard": deck}, {"deck": deck}]
        match = new("dominion", seed=seed, position={"seats": seats})
        if not card.has(ACTION):
            match.choose(0, "end actions")
        option = card.playing.option
        for _ in range(_MOST_CHOICES):
            if option not in match.pending[0].options:
                break
            match.choose(match.pending[0].seat, option)
            ask = ask_of(match, match.pending[0].seat)
            if not isinstance(ask, CardAsk):
                break
            options |= dict.fromkeys(match.pending[0].options if ask.source is card else ())
            option = rng.pick(list(match.pending[0].options))
    return tuple(options)


def unoffered(rules: list[Rule]) -> Iterator[tuple[Rule, str]]:
    """The rules for a choice that their card does not offer, and why. Which cards and numbers an option
    names depends on the game, and so does what an ability offers later, so those are let pass."""
    names = {word for card in CARDS.values() for word in words_of(card.name)} if rules else set()
    for rule in rules:
        card = rule.group.only
        if card is None or card.triggers or card.mixed or card.role == LANDSCAPE:
            continue
        offers = offers_of(card)
        kept = " ".join(word for word in words_of(rule.option) if word not in names and not word.isdecimal())
        if card.effect is None:
            yield rule, "the card offers no choice"
        elif offers and option_with(rule.option, offers) is None and option_with(kept, offers) is None:
            yield rule, f"the card has no option '{rule.option}', but such as {', '.join(offers[:6])}"
