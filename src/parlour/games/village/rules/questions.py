# parlour: compiled
"""The questions that seats are asked, and their wording."""

from functools import lru_cache
from typing import Final

from parlour.games.village.model.offers import Draft, Pick, in_words
from parlour.games.village.model.options import Move, vocabulary
from parlour.games.village.model.state import MOST_PLAYERS, VillageState
from parlour.games.village.rules.legal import open_moves, waiting
from parlour.kernel.asks import Ask, Decision, Listing
from parlour.kernel.narration import counted, listing, seat_name

_NAMES: Final = [seat_name(seat) for seat in range(MOST_PLAYERS)]
_counted_list: Final = lru_cache(maxsize=4096)(listing)


class Choose(Ask):
    """One seat's question. Its kind rests on public facts alone, so composing an offer is part of `work`."""

    def __init__(self, state: VillageState, seat: int, kind: str) -> None:
        super().__init__(seat, kind)
        self.state = state
        self._listing: Listing | None = None
        self._hand: list[str] | None = None

    def listing(self) -> Listing:
        """It outlasts other seats' private moves. A resample ends it, by giving the seat another hand."""
        listing, hand = self._listing, self.state.seats[self.seat].hand
        if listing is None or hand is not self._hand:
            moves = self.moves()
            listing = Listing((Decision(self.seat, self.kind, self.prompt(), tuple(moves)),), [moves])
            self._listing, self._hand = listing, hand
        return listing

    def moves(self) -> dict[str, Move]:
        return open_moves(self.state, self.seat)

    def late(self, option: str) -> Move | None:
        """Another seat's take-back must not hang on this seat's private picks, so those always replay."""
        state = self.state
        move = vocabulary(state.kit, state.players, 0).get(option)
        composing = state.seats[self.seat].draft is not None
        return move if composing and move is not None and move.verb in ("want", "unwant") else None

    def prompt(self) -> str:
        return _prompt(self.state, self.seat)


def questions(state: VillageState) -> list[Ask]:
    return [Choose(state, seat, kind) for seat, kind in waiting(state)]


def asked_again(state: VillageState, asks: list[Ask], seat: int) -> list[Ask]:
    """The same questions after a private move, which can change only the mover's."""
    return [Choose(state, seat, ask.kind) if ask.seat == seat else ask for ask in asks]


def _prompt(state: VillageState, seat: int) -> str:
    player = state.seats[seat]
    if state.phase == "keep":
        more = counted(state.keep - len(player.kept), "more card" if player.kept else "card")
        return f"Keep up to {more} for the next round."
    sentences = [
        f"{_NAMES[other]} offers {_listed(offer.give)} "
        f"for {'your ' if offer.want else ''}{_listed(offer.want)}."
        for other, offer in state.offers_to(seat)
    ]
    if player.draft is not None:
        sentences.append(_composing(player.draft))
    elif sentences:
        sentences.append("Answer the offer." if player.done else "Answer, build or trade.")
    elif player.done:
        sentences.append("You are done, unless you go back to work.")
    elif player.offer is not None:
        sentences.append(f"Build while {_NAMES[player.offer.to]} considers your offer, or withdraw it.")
    else:
        sentences.append("Build and trade, then say that you are done.")
    return " ".join(sentences)


def _composing(draft: Draft) -> str:
    offer = draft.offer
    notice = f"No longer available, so left out: {_listed(draft.dropped)}. " if draft.dropped else ""
    so_far = f"you give {_listed(offer.give)} and want {_listed(offer.want)}"
    return f"{notice}Compose an offer to {_NAMES[offer.to]}: so far {so_far}."


def _listed(picks: tuple[Pick, ...]) -> str:
    """As `listing` has it, with a short way for the few different cards that most offers hold."""
    names = [in_words(pick) for pick in picks]
    if len(names) < 2:
        return names[0] if names else "nothing"
    if len(names) == 2 and names[0] != names[1]:
        return f"{names[0]} and {names[1]}"
    if len(names) == 3 and names[0] != names[1] != names[2] != names[0]:
        return f"{names[0]}, {names[1]} and {names[2]}"
    return _counted_list(tuple(names))
