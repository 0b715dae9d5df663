"""Empires: the Events."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import answering, is_buying, trading, wanted_gain
from parlour.games.dominion.components.cards.basic import copper, curse, duchy, estate, gold, province, silver
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import POINT, Deck, Held
from parlour.games.dominion.model import log
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    DAWN,
    GAINED,
    IN_GAME,
    LEFT_BEHIND,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.questions import DENY, STOCK, SUPPLY
from parlour.games.dominion.rules.zones import HAND, LOOKING

EMPIRES_EVENTS = Expansion("Empires")
event = EMPIRES_EVENTS.event


def _action_of_up_to_6(held: Held) -> float:
    return wanted_gain(held, lambda card: card.has(ACTION) and held.state.costs_up_to(card, 6))


def _advances_appeal(held: Held) -> float:
    trades = [
        held.riddance(card, False) + _action_of_up_to_6(held) for card in held.cards if card.has(ACTION)
    ]
    return max(trades, default=0.0)


@event(
    0,
    knack=Knack(
        appeal=_advances_appeal,
        answer=trading(lambda held, card: _action_of_up_to_6(held)),
        most=Reach(gains=1, up_to=6, trashes=1),
    ),
    text="You may trash an Action of your hand, to gain an Action of up to $6.",
)
def advance(you: Player) -> Flow:
    if (yield from you.trash_from_hand("you may trash an Action.", of_type(ACTION), optional=True)):
        yield from you.gain_costing_up_to(6, of_type(ACTION), what="an Action")


def _gain_of(held: Held, card: Card, points: int = 0) -> float:
    """What is won by gaining a card and, with it, some victory tokens."""
    return held.gain(card) + POINT * points if held.state.left(card) else 0.0


@event(
    Cost(debt=8),
    knack=Knack(
        appeal=lambda held: _gain_of(held, duchy),
        answer=answering("keep", lambda held, card: held.deck.par - held.deck.worth(card, 1)),
        most=Reach(scraps=1, points=3),
    ),
    text="Shuffle your discard pile into your deck, but for as many as 5 cards that you pick. Gain a Duchy.",
)
def annex(you: Player) -> Flow:
    you.lift_discards()
    you.leave_in_discard(
        (yield from you.pick_several("keep", 5, LOOKING, optional=True, purpose=" out of the shuffle"))
    )
    yield from you.shuffle_in(LOOKING)
    yield from you.gain(duchy)
    you.keep_a_top_card()


def _banquets_appeal(held: Held) -> float:
    dish = wanted_gain(held, lambda card: not card.has(VICTORY) and held.state.costs_up_to(card, 5))
    return dish + 2 * _gain_of(held, copper)


@event(
    3,
    knack=Knack(appeal=_banquets_appeal, most=Reach(gains=1, up_to=5, scraps=2)),
    text="Gain 2 Coppers, and a card of up to $5 that is no Victory card.",
)
def banquet(you: Player) -> Flow:
    yield from you.gain(copper, copies=2)
    yield from you.gain_costing_up_to(5, lambda card: not card.has(VICTORY), what="a non-Victory card")


def _conquests_appeal(held: Held) -> float:
    gained = held.state.zones[held.deck.seat].gained.count(silver)
    return min(held.state.left(silver), 2) * _gain_of(held, silver, 1) + POINT * gained


@event(
    6,
    knack=Knack(appeal=_conquests_appeal, most=Reach(scraps=2, points=LOTS)),
    text="Gain 2 Silvers. Then each Silver that you have gained in this turn earns a victory token.",
)
def conquest(you: Player) -> Flow:
    yield from you.gain(silver, copies=2)
    you.get_tokens(you.zones.gained.count(silver))


@event(
    2,
    buys=1,
    gist=Gist(gains=3, gift=silver),
    knack=Knack(most=Reach(scraps=LOTS)),
    text="You gain a Silver.",
)
def delve(you: Player) -> Flow:
    yield from you.gain(silver)


@event(
    14,
    knack=Knack(appeal=lambda held: _gain_of(held, province, 9), most=Reach(gains=1, up_to=8, points=9)),
    text="Gain a Province, and 9 victory tokens with it.",
)
def dominate(you: Player) -> Flow:
    if (yield from you.gain(province)):
        you.get_tokens(9)


def _donations_value(deck: Deck, usual: float) -> float:
    """It waits for enough better money to go on with."""
    poor = sum(card.outlay <= 2 and not card.has(ACTION) for card in deck.owned)
    money = sum(card.coins for card in deck.owned if card.outlay > 2)
    return poor * deck.horizon if poor > 6 and money >= 4 else 0.0


@event(
    Cost(debt=8),
    knack=Knack(value=_donations_value, most=Reach()),
    text="Your next turn opens with all your cards in hand. Trash any of them, shuffle the rest and draw 5.",
)
def donate(you: Player) -> None:
    you.leave_behind(give_away)


@donate.on("give_away", DAWN, LEFT_BEHIND)
def give_away(you: Player, dawn: Occasion) -> Flow:
    you.take_everything()
    yield from you.trash_several(ANY_NUMBER, optional=True)
    yield from you.shuffle_in(HAND)
    yield from you.draw(5)


def _offering(held: Held, card: Card) -> float:
    return held.riddance(card, False) + POINT * held.state.cost(card)


def _rituals_appeal(held: Held) -> float:
    if not (held.cards and held.state.left(curse)):
        return 0.0
    return held.gain(curse) + max(_offering(held, card) for card in held.cards)


@event(
    4,
    knack=Knack(
        appeal=_rituals_appeal,
        answer=answering("trash", _offering),
        most=Reach(scraps=1, trashes=1, points=LOTS),
    ),
    text="Gain a Curse. With it, trash a card in hand, and take a victory token for each coin that it costs.",
)
def ritual(you: Player) -> Flow:
    if (yield from you.gain(curse)) and (offered := (yield from you.trash_from_hand())):
        you.get_tokens(you.state.cost(offered))


def _salting(held: Held, card: Card) -> float:
    """Whoever leads hastens the end, and whoever trails spares the piles that bring it."""
    state, lead = held.state, held.deck.lead([]) + 1
    left, decides = state.left(card), state.layout.piles[state.layout.slot(card)].decides
    if left == 1 and (decides or state.empty_piles() + 1 >= state.layout.piles_to_end):
        return 100.0 if lead > 0 else -100.0
    return min(lead - card.points / 2, card.points) / left if decides else -0.1 / left


def _lands(state: DominionState) -> list[Card]:
    return [card for card in state.on_offer() if card.has(VICTORY)]


@event(
    4,
    name="Salt the Earth",
    knack=Knack(
        appeal=lambda held: POINT + max((_salting(held, card) for card in _lands(held.state)), default=0.0),
        answer=answering("trash", _salting),
        most=Reach(gains=1, up_to=LOTS, points=2),
    ),
    text="Take a victory token, and trash a Victory card of your choice from the Supply.",
)
def salt_the_earth(you: Player) -> Flow:
    you.get_tokens(1)
    text = "trash a Victory card from the Supply."
    if land := (yield from you.pick_among("trash", text, _lands(you.state), STOCK, place=SUPPLY)):
        yield from you.trash_from_supply(land)


def _tax_due(deck: Deck, gained: Card) -> float:
    """Half of it is paid by the change, or would have to be paid sooner or later."""
    return -deck.state.tokens_on(tax, deck.state.layout.slot(gained)) / 2 / POINT if is_buying(deck) else 0.0


def _tax_every_pile(state: DominionState) -> None:
    for slot in range(len(state.supply)):
        state.add_tokens(tax, slot, 1)


@event(
    2,
    sets_up=_tax_every_pile,
    knack=Knack(bounty=_tax_due, most=Reach()),
    text="Put 2 Debt on a pile; each starts with 1. Whoever gains from a pile in their Buy phase takes its "
    "Debt.",
)
def tax(you: Player) -> Flow:
    piles = [pile.card for pile in you.state.layout.piles]
    if pile := (
        yield from you.pick_among("mark", "put 2 Debt on a pile.", piles, DENY, place=SUPPLY, amount=0)
    ):
        you.state.add_tokens(tax, you.state.layout.slot(pile), 2)
        you.state.say(log.MARKED, you.seat, pile)


@tax.on("levy", GAINED, IN_GAME, lambda you, gain: gain.buying, plain=True)
def levy(you: Player, gain: Gain) -> None:
    slot = you.state.layout.slot(gain.card)
    if due := you.state.tokens_on(tax, slot):
        you.state.add_tokens(tax, slot, -due)
        you.take_debt(due)


@event(
    Cost(debt=5),
    knack=Knack(
        appeal=lambda held: _gain_of(held, estate, len(held.state.zones[held.deck.seat].gained) + 1),
        most=Reach(scraps=1, points=LOTS),
    ),
    text="Gain an Estate, and with it a victory token for each card that you have gained in this turn.",
)
def triumph(you: Player) -> Flow:
    if (yield from you.gain(estate)):
        you.get_tokens(len(you.zones.gained))


@event(
    Cost(4, debt=3),
    knack=Knack(appeal=lambda held: POINT + _gain_of(held, gold), most=Reach(scraps=1, points=1)),
    text="Take a victory token, and gain a Gold.",
)
def wedding(you: Player) -> Flow:
    you.get_tokens(1)
    yield from you.gain(gold)


def _is_all_drawn(state: DominionState, seat: int) -> bool:
    return not (state.zones[seat].deck or state.zones[seat].discard)


@event(
    5,
    knack=Knack(
        appeal=lambda held: 2.5 * _gain_of(held, gold) * _is_all_drawn(held.state, held.deck.seat),
        most=Reach(scraps=3),
    ),
    text="Gain 3 Golds, if neither your deck nor your discard pile has a card.",
)
def windfall(you: Player) -> Flow:
    if _is_all_drawn(you.state, you.seat):
        yield from you.gain(gold, copies=3)
