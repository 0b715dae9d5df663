"""Dominion for the learning environments. Each card has a column of its own, whatever the kingdom."""

from collections.abc import Iterable

from parlour.authoring import Ask, Encoding, Numbers, Settings
from parlour.games.dominion.card import ACTION, CURSE, TREASURE, Card
from parlour.games.dominion.catalogue import CARDS, MIXED
from parlour.games.dominion.knowledge import known_to
from parlour.games.dominion.ownership import as_known_to
from parlour.games.dominion.questions import Amount, CardAsk, Choose, Fate, Pick, Respond
from parlour.games.dominion.state import BUY_PHASE, SHARED_MAT, DominionState, Zones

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

GAME_COLUMNS = ("supply", "cost", "pile tokens", "trash", "banned", "source", "about")
OWN_COLUMNS = ("hand", "deck", "discard", "picked", "looking")
SEAT_COLUMNS = ("owned", "in play", "aside", "known hand", "known top", "revealed")
TURN_COUNTERS = 10
SEAT_COUNTERS = 9


class DominionEncoding(Encoding[DominionState]):
    def __init__(self, players: int, settings: Settings) -> None:
        self.cards = sorted(set(CARDS.values()), key=lambda card: card.name)
        self.kinds = {kind: place for place, kind in enumerate(self.decision_kinds())}
        # By a card's number. The last place serves the card that a seat cannot name, whose number is -1.
        self._column = [len(self.cards)] * (max(card.number for card in self.cards) + 2)
        for column, card in enumerate(self.cards):
            self._column[card.number] = column
        super().__init__(players, settings)
        self._seat_starts = [[self.at[f"{name} {step}"] for name in SEAT_COLUMNS] for step in range(players)]

    def decision_kinds(self) -> list[str]:
        return KINDS.split()

    def vocabulary(self) -> list[str]:
        words = PHRASES.split(", ")
        words += [f"{verb} {number}" for verb, most in AMOUNTS.items() for number in range(most + 1)]
        words += [f"play {card}" for card in self.cards if card.has(ACTION | TREASURE | CURSE)]
        words += [f"skip {card}" for card in self.cards if card.has(ACTION)]
        words += [f"{verb} {card}" for verb in CARD_VERBS.split() for card in self.cards]
        words += [f"embargo {pile}" for pile in MIXED.values()]
        words += sorted({trigger.option for card in self.cards for trigger in card.triggers})
        return list(dict.fromkeys(words))

    def word(self, option: str, seat: int) -> str:
        if option[-1].isdigit():
            verb, _, number = option.partition(" ")
            if verb in AMOUNTS and number.isdigit():
                return f"{verb} {min(int(number), AMOUNTS[verb])}"
        return option

    def lengths(self) -> dict[str, int]:
        by_seat = [f"{name} {step}" for step in range(self.players) for name in SEAT_COLUMNS]
        return {
            "turn": TURN_COUNTERS,
            "kind": len(self.kinds),
            "seats": SEAT_COUNTERS * self.players,
            **dict.fromkeys([*GAME_COLUMNS, *OWN_COLUMNS, *by_seat], len(self.cards) + 1),
        }

    def count(self, out: Numbers, start: int, cards: Iterable[Card], each: float) -> None:
        column = self._column
        for card in cards:
            out[start + column[card.number]] += each

    def observe(self, state: DominionState, seat: int, ask: Ask | None, out: Numbers) -> None:
        at, own = self.at, state.zones[seat]
        self._table(state, out)
        self.count(out, at["hand"], own.hand, 0.5)
        self.count(out, at["deck"], own.deck, 0.2)
        self.count(out, at["discard"], own.discard + own.buried, 0.2)
        self.count(out, at["looking"], own.looking, 0.5)
        if own.picked:
            self.count(out, at["picked"], own.picked[len(own.picked) - own.picks :], 0.5)
        known = as_known_to(state, seat)
        for step in range(self.players):
            self._player(state, known, state.zones[(seat + step) % self.players], seat, step, out)
        if ask is not None:
            self._question(ask, seat, out)

    def _table(self, state: DominionState, out: Numbers) -> None:
        at, column = self.at, self._column
        supply, cost = at["supply"], at["cost"]
        for slot, left in enumerate(state.supply):
            top = state.top(slot)
            if top is not None:
                out[supply + column[top.number]] = min(left, 12) / 12
                out[cost + column[top.number]] = state.cost(top) / 8
        for (source, slot), tokens in state.tokens.items():
            holder = source if slot == SHARED_MAT else state.layout.piles[slot].card
            out[at["pile tokens"] + column[holder.number]] += tokens / 2
        self.count(out, at["trash"], state.trash, 0.2)
        self.count(out, at["banned"], state.banned, 1)
        counters = (
            state.actions / 4,
            state.buys / 4,
            state.coins / 8,
            state.phase == BUY_PHASE,
            state.has_bought,
            state.extra_turn,
            len(state.plays) / 10,
            state.empty_piles() / state.layout.piles_to_end,
        )
        for place, value in enumerate(counters, at["turn"]):
            out[place] = value

    def _player(
        self, state: DominionState, known: DominionState, zones: Zones, seat: int, step: int, out: Numbers
    ) -> None:
        owned, in_play, aside, known_hand, known_top, revealed = self._seat_starts[step]
        self.count(out, owned, known.zones[zones.seat].owned(), 0.2)
        self.count(out, in_play, [played.card for played in zones.in_play], 0.5)
        if zones.aside:
            self.count(out, aside, [each.card for each in zones.aside if each.face_up or step == 0], 0.5)
        if zones.hand_facts:
            self.count(out, known_hand, known_to(zones.hand_facts, seat), 0.5)
        for place, mark in sorted(zones.deck_marks.items()):
            if mark >> seat & 1:
                self.count(out, known_top, [zones.deck[place]], 1 / (len(zones.deck) - place))
        self.count(out, revealed, zones.revealed, 0.5)
        counters = (
            zones.seat == state.active,
            known.score(zones.seat) / 30,
            zones.turns / 20,
            len(zones.hand) / 5,
            len(zones.deck) / 20,
            (len(zones.discard) + len(zones.buried)) / 20,
            len(zones.aside) / 5,
            zones.tokens / 10,
            zones.coin_tokens / 5,
        )
        for place, value in enumerate(counters, self.at["seats"] + step * SEAT_COUNTERS):
            out[place] = value

    def _question(self, ask: Ask, seat: int, out: Numbers) -> None:
        at = self.at
        out[at["kind"] + self.kinds[ask.kind]] = 1
        if isinstance(ask, CardAsk) and ask.source is not None:
            self.count(out, at["source"], [ask.source], 1)
        about: list[Card] = []
        if isinstance(ask, Pick):
            out[at["turn"] + TURN_COUNTERS - 2] = min(ask.count, 8) / 4
            out[at["turn"] + TURN_COUNTERS - 1] = ask.owner is not None and ask.owner.seat != seat
        elif isinstance(ask, Choose):
            about = [ask.about] if ask.about else []
            out[at["turn"] + TURN_COUNTERS - 1] = ask.whose != seat
        elif isinstance(ask, Fate):
            about = [ask.card()]
        elif isinstance(ask, Amount):
            about = [ask.about_card()]
        elif isinstance(ask, Respond):
            about = ask.happening.cards
        self.count(out, at["about"], about, 1)


ENCODING = DominionEncoding
