# parlour: compiled
"""Who is asked, and what each seat may do."""

from functools import lru_cache
from typing import Final

from parlour.games.village.model.offers import HAND, VILLAGE, Draft, Pick
from parlour.games.village.model.options import Move
from parlour.games.village.model.pieces import Kit
from parlour.games.village.model.state import MOST_PLAYERS, Player, VillageState, copies, picked


class _Spelled:
    """A move with its option."""

    def __init__(self, move: Move) -> None:
        self.option: Final = str(move)
        self.move: Final = move

    def add(self, moves: dict[str, Move]) -> None:
        moves[self.option] = self.move


class _ByCard:
    """A verb's moves for each card."""

    def __init__(self, kit: Kit, verb: str, place: str = "", other: int = -1) -> None:
        self.cards: Final = {name: _Spelled(Move(verb, name, place, other)) for name in kit.cards}

    def add(self, moves: dict[str, Move], name: str) -> None:
        self.cards[name].add(moves)


class _Options:
    """A kit's moves, spelled once."""

    def __init__(self, kit: Kit) -> None:
        self.build, self.keep = _ByCard(kit, "build"), _ByCard(kit, "keep")
        self.rob = [_ByCard(kit, "rob", other=seat) for seat in _SEATS]
        self.give, self.give_built = _ByCard(kit, "give", HAND), _ByCard(kit, "give", VILLAGE)
        self.want_built = _ByCard(kit, "want", VILLAGE)
        self.any_from_hand = {each.option: each.move for each in _ByCard(kit, "want", HAND).cards.values()}
        self.ungive = {place: _ByCard(kit, "ungive", place) for place in (HAND, VILLAGE)}
        self.unwant = {place: _ByCard(kit, "unwant", place) for place in (HAND, VILLAGE)}


@lru_cache(maxsize=16)
def _options(kit: Kit) -> _Options:
    return _Options(kit)


_SEATS: Final = range(MOST_PLAYERS)
_OFFER: Final = [_Spelled(Move("offer", other=seat)) for seat in _SEATS]
_DECLINE: Final = [_Spelled(Move("decline", other=seat)) for seat in _SEATS]
_COUNTER: Final = [_Spelled(Move("counter", other=seat)) for seat in _SEATS]
_DONE: Final = _Spelled(Move("done"))
_RESUME: Final = _Spelled(Move("resume"))
_WITHDRAW: Final = _Spelled(Move("withdraw"))
_SEND: Final = _Spelled(Move("send"))
_INSIST: Final = _Spelled(Move("insist"))
_CANCEL: Final = _Spelled(Move("cancel"))
_DISCARD: Final = _Spelled(Move("discard"))


@lru_cache(maxsize=512)
def _acceptance(other: int, number: int) -> _Spelled:
    return _Spelled(Move("accept", other=other, number=number))


def waiting(state: VillageState) -> list[tuple[int, str]]:
    """Each seat that is asked, with the kind of its question.

    Those with an offer to answer come first, then those still at work, each clockwise from the lead.
    """
    answering: list[tuple[int, str]] = []
    working: list[tuple[int, str]] = []
    resting: list[tuple[int, str]] = []
    for seat in state.clockwise():
        done = state.seats[seat].done
        if state.phase == "keep":
            if not done:
                working.append((seat, "keep"))
        elif state.offers_to(seat):
            answering.append((seat, "answer" if done else "work"))
        elif not done:
            working.append((seat, "work"))
        elif state.offers_left(seat) > 0:
            resting.append((seat, "done"))
    return answering + working + resting


def legal_moves(state: VillageState, seat: int) -> list[Move]:
    return list(open_moves(state, seat).values())


def open_moves(state: VillageState, seat: int) -> dict[str, Move]:
    """A move that is added twice, for two copies of a card, keeps its first place."""
    player, options = state.seats[seat], _options(state.kit)
    moves: dict[str, Move] = {}
    if state.phase == "keep":
        for name in player.hand:
            if not player.kept or copies(player.hand, name) > player.kept.count(name):
                options.keep.add(moves, name)
        _DISCARD.add(moves)
        return moves
    _answers(state, seat, moves)
    if player.draft is not None:
        _picks(state, seat, player.draft, options, moves)
    elif not player.done:
        _work(state, seat, options, moves)
    elif not moves:
        _RESUME.add(moves)
    return moves


def may_compose(state: VillageState, seat: int) -> bool:
    player = state.seats[seat]
    if player.offer is not None or player.draft is not None:
        return False
    has_goods = state.free_trade or bool(player.hand) or any(player.free.values())
    return has_goods and state.offers_left(seat) > 0 and state.changes_left(seat) > 0


def _answers(state: VillageState, seat: int, moves: dict[str, Move]) -> None:
    for other, offer in state.offers_to(seat):
        if state.seats[seat].can_give(offer.want):
            _acceptance(other, state.offer_number(other)).add(moves)
        _DECLINE[other].add(moves)
        if may_compose(state, seat):
            _COUNTER[other].add(moves)


def _work(state: VillageState, seat: int, options: _Options, moves: dict[str, Move]) -> None:
    player, cards = state.seats[seat], state.kit.cards
    others = [other for other in range(state.players) if other != seat]
    for name in player.hand:
        card = cards[name]
        if card.attack:
            for other in others:
                options.rob[other].add(moves, name)
        elif player.can_build(card.requires):
            options.build.add(moves, name)
    if may_compose(state, seat):
        for other in others:
            _OFFER[other].add(moves)
    (_DONE if player.offer is None else _WITHDRAW).add(moves)


def _picks(state: VillageState, seat: int, draft: Draft, options: _Options, moves: dict[str, Move]) -> None:
    player, offer, most = state.seats[seat], draft.offer, state.most_picks()
    if len(offer.give) < most:
        for name in player.hand:
            taken = picked(offer.give, name, HAND)
            if not taken or copies(player.hand, name) > taken:
                options.give.add(moves, name)
        _add_spare(player, offer.give, options.give_built, moves)
    if len(offer.want) < most:
        moves.update(options.any_from_hand)
        _add_spare(state.seats[offer.to], offer.want, options.want_built, moves)
    if state.changes_left(seat) > 0:
        for pick in offer.give:
            options.ungive[pick.place].add(moves, pick.card)
        for pick in offer.want:
            options.unwant[pick.place].add(moves, pick.card)
    if state.is_whole(offer):
        # Spelled apart, so that a click made before a pick dropped out cannot send a worse bargain.
        (_INSIST if draft.dropped else _SEND).add(moves)
    _CANCEL.add(moves)


def _add_spare(owner: Player, picks: tuple[Pick, ...], verb: _ByCard, moves: dict[str, Move]) -> None:
    """The free cards of a village that have not been picked yet."""
    for name, free in owner.free.items():
        if free > 0 and free > picked(picks, name, VILLAGE):
            verb.add(moves, name)
