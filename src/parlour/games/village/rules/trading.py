# parlour: compiled
"""Composing, sending and answering offers."""

from collections.abc import Callable, Sequence

from parlour.games.village.model import log
from parlour.games.village.model.offers import HAND, Draft, Offer, Pick, pick_of
from parlour.games.village.model.options import Move
from parlour.games.village.model.state import Player, VillageState, copies, picked


def start_offer(state: VillageState, seat: int, move: Move) -> None:
    state.seats[seat].draft = Draft(Offer(move.other))


def start_counter(state: VillageState, seat: int, move: Move) -> None:
    """Begin with the same bargain seen from the other side, less any card that this player lacks."""
    player, theirs = state.seats[seat], _offer_of(state.seats[move.other])
    give, _ = _sifted(state, theirs.want, player.can_give)
    player.draft = Draft(Offer(move.other, give, theirs.give), counters=state.offer_number(move.other))


def edit(state: VillageState, seat: int, move: Move) -> None:
    player = state.seats[seat]
    draft = _draft_of(player)
    offer, pick, verb = draft.offer, pick_of(move.card, move.place), move.verb
    giving = verb == "give" or verb == "ungive"
    picks = offer.give if giving else offer.want
    if verb == "give" or verb == "want":
        picks += (pick,)
    else:
        player.changes += 1
        # After another seat's take-back, the pick may have dropped out already.
        if pick in picks:
            place = picks.index(pick)
            picks = picks[:place] + picks[place + 1 :]
    offer = Offer(offer.to, picks, offer.want) if giving else Offer(offer.to, offer.give, picks)
    dropped = draft.dropped and tuple([each for each in draft.dropped if each != pick])
    player.draft = Draft(offer, draft.counters, dropped)


def cancel(state: VillageState, seat: int, move: Move) -> None:
    state.seats[seat].draft = None
    state.seats[seat].changes += 1


def send(state: VillageState, seat: int, move: Move) -> None:
    player = state.seats[seat]
    offer = _draft_of(player).offer
    countering = is_countering(state, seat, offer.to)
    if countering:
        state.seats[offer.to].offer = None
    player.offer, player.draft, player.done = offer, None, False
    player.offered_to += (offer.to,)
    show_offered_cards(state, player)
    state.say(log.COUNTERED if countering else log.OFFERED, seat, offer.to, offer.give, offer.want)
    state.say(log.AS_IT_STOOD, a=len(state.seats[offer.to].village))
    state.commit()


def is_countering(state: VillageState, seat: int, other: int) -> bool:
    """Whether the seat's draft answers the offer that the other has open."""
    draft = state.seats[seat].draft
    if draft is None or draft.offer.to != other or state.seats[other].offer is None:
        return False
    return draft.counters == state.offer_number(other)


def withdraw(state: VillageState, seat: int, move: Move) -> None:
    player = state.seats[seat]
    state.say(log.WITHDREW, seat, _offer_of(player).to)
    player.offer = None
    state.commit()


def decline(state: VillageState, seat: int, move: Move) -> None:
    _close(state, seat, move.other)
    state.say(log.DECLINED, seat, move.other)


def accept(state: VillageState, seat: int, move: Move) -> None:
    player, proposer = state.seats[seat], state.seats[move.other]
    offer = _close(state, seat, move.other)
    _hand_over(state, proposer, offer.give)
    _hand_over(state, player, offer.want)
    _receive(state, player, offer.give)
    _receive(state, proposer, offer.want)
    player.done = False
    state.say(log.ACCEPTED, seat, move.other, offer.want, offer.give)


def _close(state: VillageState, seat: int, other: int) -> Offer:
    """Take the other's offer off the table, and with it any counter-offer that the seat had begun."""
    offer = _offer_of(state.seats[other])
    if is_countering(state, seat, other):
        state.seats[seat].draft = None
    state.seats[other].offer = None
    state.commit()
    return offer


def _hand_over(state: VillageState, player: Player, picks: Sequence[Pick]) -> None:
    for pick in picks:
        if pick.place == HAND:
            player.let_go(pick.card)
        else:
            state.take_from_village(player, pick.card)


def _receive(state: VillageState, player: Player, picks: Sequence[Pick]) -> None:
    names = [pick.card for pick in picks]
    player.hand = state.kit.sorted(player.hand + names)
    player.known = state.kit.sorted(player.known + names)


def stands(state: VillageState, proposer: Player, offer: Offer) -> bool:
    return proposer.can_give(offer.give) and state.seats[offer.to].may_be_asked(offer.want)


def review(state: VillageState) -> None:
    """Cards are never locked: after any move, offers that no longer stand lapse, and drafts shed picks."""
    for seat, player in enumerate(state.seats):
        if player.offer is not None:
            if stands(state, player, player.offer):
                show_offered_cards(state, player)
            else:
                state.say(log.LAPSED, seat, player.offer.to)
                state.commit()
                player.offer = None
        review_draft(state, player)


def review_draft(state: VillageState, player: Player) -> None:
    draft = player.draft
    if draft is None or (len(draft.offer.want) <= state.most_picks() and stands(state, player, draft.offer)):
        return
    offer = draft.offer
    give, gone = _sifted(state, offer.give, player.can_give)
    want, taken = _sifted(state, offer.want, state.seats[offer.to].may_be_asked)
    player.draft = Draft(Offer(offer.to, give, want), draft.counters, draft.dropped + gone + taken)


def show_offered_cards(state: VillageState, player: Player) -> None:
    """An open offer proves to everybody that its proposer holds the cards."""
    offered = _offer_of(player).give
    for pick in offered:
        if pick.place == HAND and copies(player.known, pick.card) < picked(offered, pick.card, HAND):
            player.known = state.kit.sorted([*player.known, pick.card])


def _sifted(
    state: VillageState, picks: tuple[Pick, ...], possible: Callable[[tuple[Pick, ...]], bool]
) -> tuple[tuple[Pick, ...], tuple[Pick, ...]]:
    """The picks that can stay, and those that cannot."""
    staying: list[Pick] = []
    leaving: list[Pick] = []
    for pick in picks:
        stays = len(staying) < state.most_picks() and possible((*staying, pick))
        (staying if stays else leaving).append(pick)
    return tuple(staying), tuple(leaving)


def _offer_of(player: Player) -> Offer:
    assert player.offer is not None
    return player.offer


def _draft_of(player: Player) -> Draft:
    assert player.draft is not None
    return player.draft
