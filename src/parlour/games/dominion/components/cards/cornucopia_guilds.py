"""Cornucopia & Guilds, both editions: the Kingdom cards."""

from parlour.authoring import Ask, Flow
from parlour.games.dominion.components.cards.basic import curse, province
from parlour.games.dominion.components.cards.common import overpaid
from parlour.games.dominion.components.cards.cornucopia_guilds_prizes import REWARDS
from parlour.games.dominion.components.expansion import SECOND, Expansion
from parlour.games.dominion.components.judging import Held
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BANE,
    CLEAN_UP_START,
    FERRIED,
    GAINED,
    ITSELF,
    LEFT_BEHIND,
    REWARD,
    USUAL,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.questions import BENEFIT, ESCAPE, PAY, UPGRADE, Amount
from parlour.games.dominion.rules.zones import HAND, NOWHERE

CORNUCOPIA_GUILDS = Expansion("Cornucopia & Guilds")
card, plain = CORNUCOPIA_GUILDS.card, CORNUCOPIA_GUILDS.plain


def _fill_coffers(state: DominionState) -> None:
    for zones in state.zones:
        zones.coffers += 1


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    sets_up=_fill_coffers,
    gist=Gist(coins=1),
    knack=Knack(most=Reach(coins=1)),
    text="Take 1 Coffers. Everybody starts this game with one.",
)
def baker(you: Player) -> None:
    you.get_coffers(1)


def _butchers_answer(held: Held, ask: Ask) -> object:
    """Coffers are added for as long as each brings a gain that is better by more than a coin."""
    if not isinstance(ask, Amount):
        return USUAL
    cost = held.state.cost(ask.about_card())
    return max(range(ask.most() + 1), key=lambda count: held.best_gain(cost + count) - count)


@card(
    5,
    ACTION,
    gist=Gist(coins=2, trashes=1, upgrades=1, may=1),
    knack=Knack(answer=_butchers_answer),
    text="Take 2 Coffers. You may trade a card in hand for one of its price, or $1 dearer for each Coffers "
    "that you give up.",
)
def butcher(you: Player) -> Flow:
    you.get_coffers(2)
    if meat := (
        yield from you.trash_from_hand(
            "you may trash a card, to gain another.", optional=True, aim=UPGRADE, amount=2
        )
    ):
        more = yield from you.choose_amount(
            "spend", "add how many Coffers to its cost?", lambda: you.zones.coffers, lambda: meat, PAY
        )
        you.spend_coffers(more, for_coins=False)
        yield from you.gain_costing_up_to(you.state.price(meat).plus(more))


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=2,
    actions=1,
    draws=FERRIED,
    gist=Gist(discards=1, sifts=1),
    text="Then discard a card. Gaining it brings you a card from its own pile of $3 or $4, outside the "
    "Supply.",
)
def ferryman(you: Player) -> Flow:
    yield from you.discard_from_hand(1)


@ferryman.on("ferry", GAINED, ITSELF)
def ferry(you: Player, gain: Gain) -> Flow:
    if pile := you.state.layout.extras.ferried:
        yield from you.gain_spare(pile)


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    coins=1,
    needs=REWARDS,
    text="Set a Province of your hand aside until Clean-up, if you wish, and any Reward joins your hand.",
)
def joust(you: Player) -> Flow:
    text = "you may set a Province aside for a Reward."
    if (yield from you.pick("keep", text, HAND, lambda card: card is province, True, BENEFIT)):
        you.set_aside(province, HAND, joust.name, face_up=True)
        you.this_turn(dismount)
        yield from you.gain_any_spare("gain a Reward, into your hand.", REWARD, HAND)


@joust.on("dismount", CLEAN_UP_START, LEFT_BEHIND, plain=True)
def dismount(you: Player, clean_up: Occasion) -> None:
    you.drop([you.take_aside(you.asides(joust.name)[0])], NOWHERE)


def _masons_answer(held: Held, ask: Ask) -> object:
    """It is overpaid by the price of the best Action within reach."""
    if not isinstance(ask, Amount) or ask.verb != "overpay":
        return USUAL
    state = held.state
    actions = [card for card in state.on_offer() if card.has(ACTION) and state.costs_up_to(card, ask.most())]
    wanted = [card for card in actions if held.gain(card) > 0]
    return state.cost(max(wanted, key=held.gain)) if wanted else 0


@card(
    2,
    ACTION,
    overpay=True,
    gist=Gist(trashes=1),
    knack=Knack(answer=_masons_answer),
    text="Trash a card in hand for two cheaper ones. Overpay for it, and gain two Actions that cost what "
    "you overpaid.",
)
def stonemason(you: Player) -> Flow:
    if block := (yield from you.trash_from_hand("trash a card, to gain two cheaper ones.")):
        for _ in range(2):
            yield from you.gain_cheaper_than(you.state.price(block))


@stonemason.on("commission", GAINED, ITSELF, overpaid)
def commission(you: Player, gain: Gain) -> Flow:
    for _ in range(2):
        yield from you.gain_costing(gain.overpaid or 0, of_type(ACTION), "an Action")


@card(
    4,
    ACTION | ATTACK,
    cards=2,
    draws=BANE,
    gist=Gist(discards=2, sifts=2, junks=1),
    knack=Knack(most=Reach(junks=1)),
    text="Then discard two cards. A Curse goes to every rival who shows no card of the Bane pile, an extra "
    "one of $2 or $3.",
)
def young_witch(you: Player) -> Flow:
    yield from you.discard_from_hand(2)
    layout = you.state.layout
    for victim in you.victims():
        text = "show a Bane card, or gain a Curse."
        bane = yield from victim.pick(
            "show", text, HAND, lambda card: layout.pile_of(card) is layout.extras.bane, True, ESCAPE
        )
        if bane is None:
            yield from victim.gain(curse)
        else:
            victim.show(bane)
