"""Empires: the Landmarks."""

from collections.abc import Callable

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.appraisals import (
    is_buying,
)
from parlour.games.dominion.components.cards.basic import copper, gold, province, silver
from parlour.games.dominion.components.cards.common import (
    copies_owned,
    gain_of,
    stocked,
)
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model import log
from parlour.games.dominion.model.pieces import (
    ACTION,
    BUY_PHASE_START,
    CURSE,
    GAINED,
    GATHERING,
    IN_GAME,
    TRASHED,
    TREASURE,
    TURN_END,
    VICTORY,
    Card,
    Knack,
)
from parlour.games.dominion.model.state import (
    SHARED_MAT,
    DominionState,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.questions import (
    BENEFIT,
    PAY,
    Amount,
)
from parlour.games.dominion.rules.zones import HAND

EMPIRES_LANDMARKS = Expansion("Empires")
landmark = EMPIRES_LANDMARKS.landmark


def _has_time(deck: Deck) -> bool:
    """Whether there are gains enough to come, to complete a set."""
    return deck.gains_left > 2 * deck.state.players


def _rewarding(
    name: str, text: str, earns: Callable[[Player, Gain], bool], would: Callable[[Deck, Card], bool]
) -> Card:
    """A Landmark that pays 2 of its victory tokens for a gain that `earns` them, as a bot's gain `would`."""
    mark: Card = landmark(
        name,
        sets_up=stocked(lambda: mark),
        knack=Knack(bounty=lambda deck, gained: min(deck.state.points_on(mark), 2) * would(deck, gained)),
        text=f"{text} earns 2 of its victory tokens. It has 6 for each player.",
    )
    mark.on("reward", GAINED, IN_GAME, earns, plain=True)(lambda you, gain: you.take_points(mark, 2))
    return mark


def _siphon(you: Player, gained: Card, mark: Card) -> None:
    """Move a victory token, if there is one, from a card's pile to a Landmark."""
    if you.state.points_on(gained):
        you.state.add_points(gained, -1)
        you.gather_points(mark)


def _copies(state: DominionState, seat: int, types: int) -> list[int]:
    """How many a seat owns of each card of these types, the most first."""
    return sorted(
        (count for card, count in copies_owned(state, seat).items() if card.has(types)), reverse=True
    )


def _fill_springs(state: DominionState) -> None:
    state.add_points(silver, 8)
    state.add_points(gold, 8)


aqueduct: Card = landmark(
    "Aqueduct",
    sets_up=_fill_springs,
    knack=Knack(bounty=lambda deck, gained: deck.state.points_on(aqueduct) * gained.has(VICTORY)),
    text="Silver and Gold start with 8 victory tokens. Gaining a Treasure moves one from its pile to here; a "
    "Victory card earns all here.",
)


@aqueduct.on("flow", GAINED, IN_GAME, gain_of(TREASURE | VICTORY), plain=True)
def flow(you: Player, gain: Gain) -> None:
    """The order is no choice, for no card that is of both types lies under a token."""
    if gain.card.has(TREASURE):
        _siphon(you, gain.card, aqueduct)
    if gain.card.has(VICTORY):
        you.take_points(aqueduct)


arena: Card = landmark(
    "Arena",
    sets_up=stocked(lambda: arena),
    text="As your Buy phase starts, discarding an Action earns 2 of its victory tokens. It has 6 for each "
    "player.",
)


@arena.on("fight", BUY_PHASE_START, IN_GAME)
def fight(you: Player, start: Occasion) -> Flow:
    text = "you may discard an Action for 2 victory tokens."
    if fighter := (yield from you.pick("discard", text, HAND, of_type(ACTION), True, BENEFIT)):
        yield from you.discard([fighter], HAND)
        you.take_points(arena, 2)


bandit_fort = landmark(
    "Bandit Fort",
    tally=lambda state, seat: -2 * sum(map(state.zones[seat].count, (silver, gold))),
    text="-2 points for each Silver and each Gold that you own.",
)

basilica = _rewarding(
    "Basilica",
    "A gain in your Buy phase that leaves you $2 or more",
    lambda you, gain: gain.buying and you.state.coins >= 2,
    lambda deck, gained: is_buying(deck) and deck.state.coins - deck.state.cost(gained) >= 2,
)


def _has_gained(state: DominionState, seat: int) -> int:
    return len(state.zones[seat].gained)


def _forgone_bath(deck: Deck, gained: Card) -> float:
    """Half, since a deck that never grows wins nothing once the tokens are gone."""
    first = is_buying(deck) and not _has_gained(deck.state, deck.seat)
    return -min(deck.state.points_on(baths), 2) / 2 * first


baths: Card = landmark(
    "Baths",
    sets_up=stocked(lambda: baths),
    knack=Knack(bounty=_forgone_bath),
    text="A turn of yours in which you gain no card earns 2 of its victory tokens. It has 6 for each player.",
)


@baths.on("bathe", TURN_END, IN_GAME, lambda you, end: not _has_gained(you.state, you.seat), plain=True)
def bathe(you: Player, end: Occasion) -> None:
    you.take_points(baths, 2)


battlefield = _rewarding(
    "Battlefield", "Gaining a Victory card", gain_of(VICTORY), lambda deck, gained: gained.has(VICTORY)
)


def _is_acting(state: DominionState, seat: int, card: Card) -> bool:
    return card.has(ACTION) and any(played.card.name == card.name for played in state.zones[seat].in_play)


colonnade = _rewarding(
    "Colonnade",
    "In your Buy phase, gaining an Action like one that you have in play",
    lambda you, gain: gain.buying and _is_acting(you.state, you.seat, gain.card),
    lambda deck, gained: is_buying(deck) and _is_acting(deck.state, deck.seat, gained),
)


def _lay_offerings(state: DominionState) -> None:
    for pile in state.layout.piles:
        if pile.card.has(ACTION) and not pile.card.has(GATHERING):
            state.add_points(pile.card, 2)


defiled_shrine: Card = landmark(
    "Defiled Shrine",
    sets_up=_lay_offerings,
    knack=Knack(
        bounty=lambda deck, gained: (
            deck.state.points_on(defiled_shrine) * (gained.has(CURSE) and is_buying(deck))
        )
    ),
    text="Action piles start with 2 victory tokens; gaining an Action moves one to here. Gaining a Curse in "
    "your Buy phase earns all here.",
)


@defiled_shrine.on("defile", GAINED, IN_GAME, gain_of(ACTION | CURSE), plain=True)
def defile(you: Player, gain: Gain) -> None:
    if gain.card.has(ACTION):
        _siphon(you, gain.card, defiled_shrine)
    elif gain.buying:
        you.take_points(defiled_shrine)


def _towards_fountain(deck: Deck, gained: Card) -> float:
    """The last Copper scores it all, and those before it get their share."""
    short = 10 - deck.owned.count(copper)
    return 15 / short if gained is copper and 1 < short <= min(4, deck.gains_left) else 0.0


fountain = landmark(
    "Fountain",
    tally=lambda state, seat: 15 * (state.zones[seat].count(copper) >= 10),
    knack=Knack(bounty=_towards_fountain),
    text="15 points if you own 10 Coppers or more.",
)


def _treasures_kept(state: DominionState, seat: int) -> int:
    owned = [copies_owned(state, each) for each in range(state.players)]
    own = owned[seat]
    return 5 * sum(card.has(TREASURE) and all(theirs[card] <= own[card] for theirs in owned) for card in own)


keep = landmark(
    "Keep",
    tally=_treasures_kept,
    text="5 points for each kind of Treasure that you own, if nobody owns more of it than you.",
)

labyrinth = _rewarding(
    "Labyrinth",
    "The second gain in a turn of yours",
    lambda you, gain: gain.number == 2,
    lambda deck, gained: deck.state.active == deck.seat and _has_gained(deck.state, deck.seat) == 1,
)

_HIGHEST_BID = 40
_FAIR_BID = 11


def _bid(held: Held, ask: Ask) -> object:
    """Debt does not matter once the game is over, and the last to bid need only beat the others."""
    assert isinstance(ask, Amount)
    limit = _FAIR_BID if held.deck.gains_left else _HIGHEST_BID
    return 0 if ask.least > limit else ask.least if ask.seat == held.state.active else limit


mountain_pass: Card = landmark(
    "Mountain Pass",
    knack=Knack(answer=_bid),
    text="At the first gain of a Province, all bid once, up to 40 Debt, the gainer last. The top bid is "
    "taken on, for 8 victory tokens.",
)


@mountain_pass.on(
    "auction",
    GAINED,
    IN_GAME,
    lambda you, gain: gain.card is province and not you.state.tokens_on(mountain_pass, SHARED_MAT),
)
def auction(you: Player, gain: Gain) -> Flow:
    you.state.add_tokens(mountain_pass, SHARED_MAT, 1)
    winner, highest = None, 0
    # Addressed afresh, the gainer bids for themselves even if the Province was a gift.
    for bidder in (*you.others(), you.at(you.seat)):
        if highest < _HIGHEST_BID:
            text = "bid how much Debt for 8 victory tokens? 0 declines."
            bid = yield from bidder.choose_amount(
                "bid", text, lambda: _HIGHEST_BID, lambda: mountain_pass, PAY, highest + 1
            )
            you.state.say(log.BID if bid else log.NO_BID, bidder.seat, bid)
            if bid:
                winner, highest = bidder, bid
    if winner:
        winner.get_tokens(8)
        winner.take_debt(highest)


museum = landmark(
    "Museum",
    tally=lambda state, seat: 2 * len(copies_owned(state, seat)),
    text="2 points for each kind of card that you own.",
)


def _raise_obelisk(state: DominionState) -> None:
    if slots := [slot for slot, pile in enumerate(state.layout.piles) if pile.card.has(ACTION)]:
        state.add_tokens(obelisk, state.rng.pick(slots), 1)


def _marked_cards(state: DominionState, seat: int) -> int:
    owned = copies_owned(state, seat)
    return 2 * sum(owned[card] for card in owned if state.tokens_on(obelisk, state.layout.slot(card)))


obelisk: Card = landmark(
    "Obelisk",
    sets_up=_raise_obelisk,
    tally=_marked_cards,
    text="Chance marks one Action pile. 2 points for each of its cards that you own.",
)

orchard = landmark(
    "Orchard",
    tally=lambda state, seat: 4 * sum(count >= 3 for count in _copies(state, seat, ACTION)),
    knack=Knack(
        bounty=lambda deck, gained: (
            1.0 * (gained.has(ACTION) and deck.owned.count(gained) == 1 and _has_time(deck))
        )
    ),
    text="4 points for each Action of which you own 3 copies or more.",
)

palace = landmark(
    "Palace",
    tally=lambda state, seat: 3 * min(map(state.zones[seat].count, (copper, silver, gold))),
    text="3 points for each set of a Copper, a Silver and a Gold that you own.",
)

tomb = landmark("Tomb", text="Each card that you trash earns a victory token.")


@tomb.on("mourn", TRASHED, IN_GAME, plain=True)
def mourn(you: Player, trashing: Occasion) -> None:
    you.get_tokens(len(trashing.cards))


def _of_empty_piles(state: DominionState, seat: int) -> int:
    owned, slot = copies_owned(state, seat), state.layout.slot
    return sum(
        owned[card]
        for card in owned
        if not card.has(VICTORY) and slot(card) >= 0 and not state.supply[slot(card)]
    )


tower = landmark(
    "Tower",
    tally=_of_empty_piles,
    text="1 point for each card that you own from an empty Supply pile, Victory cards aside.",
)

triumphal_arch = landmark(
    "Triumphal Arch",
    tally=lambda state, seat: 3 * sum(_copies(state, seat, ACTION)[1:2]),
    text="3 points for each copy of the Action of which you own the second most. A tie counts in full.",
)

wall = landmark(
    "Wall",
    tally=lambda state, seat: min(15 - len(state.zones[seat].owned()), 0),
    text="-1 point for each card that you own beyond 15.",
)


def _loner(deck: Deck, gained: Card) -> float:
    """While there is time for a second copy, the first costs little and the second saves little."""
    return {0: 2.5, 1: -2.0}.get(deck.owned.count(gained), 0.0) * _has_time(deck)


wolf_den = landmark(
    "Wolf Den",
    tally=lambda state, seat: -3 * list(copies_owned(state, seat).values()).count(1),
    knack=Knack(bounty=_loner),
    text="-3 points for each card of which you own just one copy.",
)
