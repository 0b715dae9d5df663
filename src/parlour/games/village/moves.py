"""What each seat may do, and how it is spelled."""

from collections.abc import Mapping
from functools import lru_cache
from itertools import product
from typing import NamedTuple

from parlour.authoring import Ask
from parlour.games.village.deck import Deck
from parlour.games.village.state import HAND, MOST_PICKS, VILLAGE, Draft, Pick, Player, Village
from parlour.kernel.narration import counted, listing, seat_name

SPELLINGS = {
    "build": "build {card}",
    "rob": "send {card} to {other}",
    "done": "done",
    "resume": "resume",
    "offer": "offer to {other}",
    "give": "give {card} from {place}",
    "want": "want {card} from {place}",
    "ungive": "remove give {card} from {place}",
    "unwant": "remove want {card} from {place}",
    "send": "send offer",
    "insist": "send offer anyway",
    "cancel": "cancel offer",
    "withdraw": "withdraw offer",
    # The number keeps a late click from accepting a newer offer than the one that was read.
    "accept": "accept offer {number} from {other}",
    "decline": "decline offer from {other}",
    "counter": "counter offer from {other}",
    "keep": "keep {card}",
    "discard": "discard the rest",
}


class Move(NamedTuple):
    verb: str
    card: str = ""
    place: str = ""
    other: int = -1
    number: int = 0

    @property
    def pick(self) -> Pick:
        return Pick(self.card, self.place)

    def __str__(self) -> str:
        return _spelled(self)


@lru_cache(maxsize=4096)
def _spelled(move: Move) -> str:
    return SPELLINGS[move.verb].format(**move._asdict())


@lru_cache(maxsize=16)
def vocabulary(deck: Deck, players: int, offers: int) -> Mapping[str, Move]:
    """Every option that a match could offer, in a fixed order."""
    moves = []
    for verb, spelling in SPELLINGS.items():
        names = [
            name
            for name, card in deck.cards.items()
            if verb not in ("build", "rob") or card.attack == (verb == "rob")
        ]
        for card, place, other, number in product(
            names if "{card}" in spelling else [""],
            [HAND, VILLAGE] if "{place}" in spelling else [""],
            range(players) if "{other}" in spelling else [-1],
            range(1, offers + 1) if "{number}" in spelling else [0],
        ):
            moves.append(Move(verb, card, place, other, number))
    return {str(move): move for move in moves}


class Choosing(Ask):
    """One seat's question. Its kind rests on public facts alone, so composing an offer is part of `work`."""

    def __init__(self, state: Village, seat: int, kind: str) -> None:
        super().__init__(seat, kind)
        self.state = state

    def moves(self) -> dict[str, Move]:
        return {_spelled(move): move for move in legal_moves(self.state, self.seat)}

    def late(self, option: str) -> Move | None:
        """Another seat's take-back must not hang on this seat's private picks, so those always replay."""
        state = self.state
        move = vocabulary(state.deck, state.players, 0).get(option)
        composing = state.seats[self.seat].draft is not None
        return move if composing and move is not None and move.verb in ("want", "unwant") else None

    def prompt(self) -> str:
        state = self.state
        player = state.seats[self.seat]
        if self.kind == "keep":
            more = counted(state.keep - len(player.kept), "more card" if player.kept else "card")
            return f"Keep up to {more} for the next round."
        sentences = [
            f"{seat_name(other)} offers {listing(offer.give)} for your {listing(offer.want)}."
            for other, offer in state.offers_to(self.seat)
        ]
        if player.draft is not None:
            sentences.append(_composing(player.draft))
        elif sentences:
            sentences.append("Answer the offer." if player.done else "Answer, build or trade.")
        elif player.done:
            sentences.append("You are done, unless you go back to work.")
        elif player.offer is not None:
            sentences.append(
                f"Build while {seat_name(player.offer.to)} considers your offer, or withdraw it."
            )
        else:
            sentences.append("Build and trade, then say that you are done.")
        return " ".join(sentences)


def _composing(draft: Draft) -> str:
    offer = draft.offer
    notice = f"No longer available, so left out: {listing(draft.dropped)}. " if draft.dropped else ""
    so_far = f"you give {listing(offer.give)} and want {listing(offer.want)}"
    return f"{notice}Compose an offer to {seat_name(offer.to)}: so far {so_far}."


def questions(state: Village) -> list[Ask]:
    """Those with an offer to answer come first, then those still at work, each clockwise from the lead."""
    seats, order = state.seats, state.clockwise()
    if state.phase == "keep":
        return [Choosing(state, seat, "keep") for seat in order if not seats[seat].done]
    asked = {player.offer.to for player in seats if player.offer is not None}
    asks: list[Ask] = []
    for seat in sorted(order, key=lambda seat: 0 if seat in asked else 1 + seats[seat].done):
        if not seats[seat].done:
            asks.append(Choosing(state, seat, "work"))
        elif seat in asked:
            asks.append(Choosing(state, seat, "answer"))
        elif state.offers_left(seat) > 0:
            asks.append(Choosing(state, seat, "done"))
    return asks


def legal_moves(state: Village, seat: int) -> list[Move]:
    player = state.seats[seat]
    if state.phase == "keep":
        names = [
            name for name in dict.fromkeys(player.hand) if player.hand.count(name) > player.kept.count(name)
        ]
        return [*(Move("keep", name) for name in names), Move("discard")]
    answers = _answers(state, seat)
    if player.draft is not None:
        return answers + _picks(state, seat, player.draft)
    if player.done:
        return answers or [Move("resume")]
    return answers + _work(state, seat)


def may_compose(state: Village, seat: int) -> bool:
    player = state.seats[seat]
    if player.offer is not None or player.draft is not None:
        return False
    has_goods = bool(player.hand) or any(player.free.values())
    return has_goods and state.offers_left(seat) > 0 and state.changes_left(seat) > 0


def _answers(state: Village, seat: int) -> list[Move]:
    moves = []
    for other, offer in state.offers_to(seat):
        if state.seats[seat].can_give(offer.want):
            moves.append(Move("accept", other=other, number=state.offer_number(other)))
        moves.append(Move("decline", other=other))
        if may_compose(state, seat):
            moves.append(Move("counter", other=other))
    return moves


def _work(state: Village, seat: int) -> list[Move]:
    player = state.seats[seat]
    others = [other for other in range(state.players) if other != seat]
    moves = []
    for name in dict.fromkeys(player.hand):
        card = state.deck.cards[name]
        if card.attack:
            moves += [Move("rob", name, other=other) for other in others]
        elif not player.lacks(card.requires):
            moves.append(Move("build", name))
    if may_compose(state, seat):
        moves += [Move("offer", other=other) for other in others]
    return [*moves, Move("done" if player.offer is None else "withdraw")]


def _picks(state: Village, seat: int, draft: Draft) -> list[Move]:
    offer = draft.offer
    player, partner = state.seats[seat], state.seats[offer.to]
    moves = []
    if len(offer.give) < MOST_PICKS:
        moves += [
            Move("give", name, HAND)
            for name in dict.fromkeys(player.hand)
            if player.hand.count(name) > offer.give.count((name, HAND))
        ]
        moves += [Move("give", name, VILLAGE) for name in _spare(state, player, offer.give)]
    if len(offer.want) < MOST_PICKS:
        moves += _any_from_hand(state.deck)
        moves += [Move("want", name, VILLAGE) for name in _spare(state, partner, offer.want)]
    if state.changes_left(seat) > 0:
        moves += [Move("ungive", *pick) for pick in dict.fromkeys(offer.give)]
        moves += [Move("unwant", *pick) for pick in dict.fromkeys(offer.want)]
    if offer.give and offer.want:
        # Spelled apart, so that a click made before a pick dropped out cannot send a worse bargain.
        moves.append(Move("insist" if draft.dropped else "send"))
    return [*moves, Move("cancel")]


def _spare(state: Village, owner: Player, picks: tuple[Pick, ...]) -> list[str]:
    """The free cards of a village that have not been picked yet."""
    return state.deck.sorted(name for name, free in owner.free.items() if free > picks.count((name, VILLAGE)))


@lru_cache(maxsize=16)
def _any_from_hand(deck: Deck) -> tuple[Move, ...]:
    return tuple(Move("want", name, HAND) for name in deck.cards)
