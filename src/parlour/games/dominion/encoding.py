"""Dominion for the learning environments. Each card has a column of its own, whatever the kingdom."""

from pathlib import Path

from parlour.authoring import Ask, Encoding, Numbers, Settings
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.model.pieces import ACTION, CURSE, TREASURE
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.observer import Observer

NAMES = (Path(__file__).parent / "data" / "encoding-1.txt").read_text(encoding="utf-8").splitlines()
"""The cards of version 1 in the order of their columns, and then its mixed piles. New cards never join."""
KINDS = (
    "action buy react choose amount discard embargo gain insert keep name pass play show skip topdeck trash"
)
CARD_VERBS = "buy discard embargo gain insert keep name pass show topdeck trash"
PHRASES = (
    "attack rivals, discard 2, discard all, discard deck, discard hand, done, end actions, end turn, "
    "gain 3 Estates, gain from trash, keep all, keep deck, name nothing, play treasures, show hand, "
    "stow card, take +$1, take +$2, take +$3, take +1 Action, take +1 Buy, take +1 Card, take +2 Actions, "
    "take +2 Buys, take +2 Cards, take +3 Cards, take all, take card, take coins, take mat, topdeck 1, "
    "trash 2, trash an Action, trash from Supply, trash hand"
)
AMOUNTS = {"insert": 40, "take": 40, "return": 2}
"""The last word of each stands for the greatest amount on offer."""


class DominionEncoding(Encoding[DominionState]):
    def __init__(self, players: int, settings: Settings) -> None:
        named = [card_named(name) for name in NAMES]
        self.piles = [card for card in named if card.mixed and card.kin]
        self.cards = [card for card in named if card not in self.piles]
        self.make_observers(players)
        super().__init__(players, settings)

    def make_observers(self, players: int) -> None:
        self.observer = Observer(players, self.cards, self.decision_kinds())

    def lacks(self, state: DominionState | None = None) -> str:
        if state is None:
            unknown = self.settings["kingdom"].beyond_classic()
        else:
            unknown = [
                card for card in (*state.layout.cards, *state.layout.extras.landscapes) if not card.classic
            ]
        return f"the card {unknown[0]}" if unknown else ""

    def decision_kinds(self) -> list[str]:
        return KINDS.split()

    def vocabulary(self) -> list[str]:
        words = PHRASES.split(", ")
        words += [f"{verb} {number}" for verb, most in AMOUNTS.items() for number in range(most + 1)]
        words += [f"play {card}" for card in self.cards if card.has(ACTION | TREASURE | CURSE)]
        words += [f"skip {card}" for card in self.cards if card.has(ACTION)]
        words += [f"{verb} {card}" for verb in CARD_VERBS.split() for card in self.cards]
        words += [f"embargo {pile}" for pile in self.piles]
        words += sorted({trigger.option for card in self.cards for trigger in card.triggers})
        return list(dict.fromkeys(words))

    def word(self, option: str, seat: int) -> str:
        if option[-1].isdigit():
            verb, _, number = option.partition(" ")
            if verb in AMOUNTS and number.isdigit():
                return f"{verb} {min(int(number), AMOUNTS[verb])}"
        return option

    def lengths(self) -> dict[str, int]:
        return self.observer.slices.lengths

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        self.observer.observe(state, seat, ask, out)


ENCODING = DominionEncoding
