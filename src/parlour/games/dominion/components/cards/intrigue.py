"""Intrigue, both editions: all but the Attacks."""

from parlour.authoring import Ask, Flow, Together
from parlour.games.dominion.components.cards.basic import copper, duchy, estate, gold, silver
from parlour.games.dominion.components.cards.common import (
    bonus_by_type,
    by_another,
    choose_bonuses,
    discard_for_coins,
    discard_two_for,
    guess_top_card,
    lower_costs,
    offer_to_cash_in,
    take_revealed,
    taking,
)
from parlour.games.dominion.components.cards.knacks import among, cashing, paid_for
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model import log
from parlour.games.dominion.model.ownership import hand_over
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TYPE,
    ATTACKING,
    BIG_HAND,
    CURSE,
    IN_HAND,
    LEFT_BEHIND,
    NOTHING,
    PLAYED,
    REACTION,
    SMALL_HAND,
    TREASURE,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.questions import (
    BURY,
    CASH,
    GIVE,
    REDRAW,
    STOCK,
    SUPPLY,
    UPGRADE_EXACTLY,
    VARIED,
    Pick,
)
from parlour.games.dominion.rules.zones import HAND

INTRIGUE = Expansion("Intrigue")
card, plain = INTRIGUE.card, INTRIGUE.plain


def _is_estate(card: Card) -> bool:
    return card.number == estate.number


_CONSPIRACY = Gist(cards=1, actions=1)


@card(
    4,
    ACTION,
    buys=1,
    gist=Gist(coins=2),
    knack=Knack(
        now=paid_for(estate, 4, Gist(gift=estate)),
        aim=CASH,
        takes=_is_estate,
        thrives_on=estate,
    ),
    text="Discard an Estate for $4, or else be given one from the Supply.",
)
def baron(you: Player) -> Flow:
    text = "you may discard an Estate for $4; otherwise you gain one."
    if (yield from you.pick("discard", text, HAND, _is_estate, True, CASH, 4)):
        yield from you.discard([you.state.current(estate)], HAND)
        you.get_coins(4)
    else:
        yield from you.gain(estate)


@card(
    4,
    ACTION,
    buys=1,
    coins=1,
    gist=Gist(coins=1),
    knack=Knack(lowers=1),
    text="All prices drop by $1 for the rest of the turn.",
)
def bridge(you: Player) -> None:
    lower_costs(you, ANY_TYPE, 1)


@card(
    4,
    ACTION,
    coins=2,
    knack=Knack(now=lambda state, rest: _CONSPIRACY if among(state.plays, ACTION) >= 2 else NOTHING),
    text="From your third Action play of the turn on, it also gives +1 Card and +1 Action.",
)
def conspirator(you: Player) -> Flow:
    if among(you.state.plays, ACTION) >= 3:
        yield from you.get(_CONSPIRACY)


@card(
    4,
    ACTION,
    editions=FIRST,
    gist=Gist(coins=2),
    knack=Knack(now=lambda state, rest: Gist(coins=rest.count(copper)), thrives_on=copper),
    text="Coppers that you go on to play this turn bring $1 extra.",
)
def coppersmith(you: Player) -> None:
    you.this_turn(richer_copper)


@coppersmith.on(
    "richer_copper",
    PLAYED,
    LEFT_BEHIND,
    lambda you, played: played.seat == you.seat and played.card is copper,
    plain=True,
)
def richer_copper(you: Player, played: Occasion) -> None:
    you.get_coins(1)


@card(
    5,
    ACTION,
    editions=SECOND,
    gist=Gist(coins=3),
    text="Show a card in hand. Each of its types earns a different prize: an Action, a Buy, $3 or a Gold.",
)
def courtier(you: Player) -> Flow:
    shown = yield from you.pick("show", "show a card; each of its types earns a prize.", aim=VARIED)
    if shown is not None:
        you.show(shown)
        offers = taking(Gist(actions=1), Gist(buys=1), Gist(coins=3)) | {
            "gain Gold": Gist(gains=6, gift=gold)
        }
        if (yield from choose_bonuses(you, offers, int(shown.types).bit_count())):
            yield from you.gain(gold)


@card(
    2,
    ACTION,
    cards=3,
    gist=Gist(discards=1, sifts=2, may=1),
    text="One card of your hand then goes back on your deck.",
)
def courtyard(you: Player) -> Flow:
    yield from you.topdeck_from_hand()


@card(
    4,
    ACTION | REACTION,
    editions=SECOND,
    cards=2,
    knack=Knack(now=lambda state, rest: Gist(actions=2) if len(rest) <= 3 else NOTHING),
    text="+2 Actions if you then hold at most 5. Against an Attack, show it in a hand of 5 or more: draw 2, "
    "drop 3.",
)
def diplomat(you: Player) -> Flow:
    if len(you.zones.hand) <= 5:
        yield from you.get(Gist(actions=2))


@diplomat.on(
    "negotiate",
    ATTACKING,
    IN_HAND,
    lambda you, attack: by_another(you, attack) and len(you.zones.hand) >= 5,
    verb="show",
    repeats=True,
    aim=REDRAW,
)
def negotiate(you: Player, attack: Occasion) -> Flow:
    you.show(diplomat)
    yield from you.draw(2)
    yield from you.discard_from_hand(3)


duke = plain(
    "Duke",
    5,
    VICTORY,
    score=lambda state, seat: state.zones[seat].count(duchy),
    text="Scores as many points as you own Duchies.",
)

great_hall = plain("Great Hall", 3, ACTION | VICTORY, editions=FIRST, cards=1, actions=1, points=1)

harem = plain("Harem", 6, TREASURE | VICTORY, coins=2, points=2)


@card(
    4,
    ACTION,
    gist=Gist(gains=4),
    text="Take a Supply card of up to $4. An Action gives +1 Action, a Treasure $1, a Victory card +1 Card.",
)
def ironworks(you: Player) -> Flow:
    if gain := (yield from you.gain_costing_up_to(4)):
        yield from bonus_by_type(you, gain.card)


@card(
    2,
    ACTION,
    editions=SECOND,
    actions=1,
    gist=Gist(gains=3),
    knack=Knack(aim=STOCK, finds=lambda state: [card for card in state.trash if card.has(ACTION)]),
    text="Either move an Action from the Supply to the trash, or gain one that lies there.",
)
def lurker(you: Player) -> Flow:
    state = you.state
    trashed = [card for card in state.trash if card.has(ACTION)]
    offers = {
        "trash from Supply": Gist(),
        "gain from trash": Gist(gains=max(map(state.cost, trashed), default=0)),
    }
    if (yield from you.choose_among("choose one.", offers)) == "gain from trash":
        yield from you.gain_from_trash("gain an Action from the trash.", trashed)
        return
    actions = [card for card in state.on_offer() if card.has(ACTION)]
    if doomed := (
        yield from you.pick_among("trash", "trash an Action from the Supply.", actions, STOCK, place=SUPPLY)
    ):
        yield from you.trash_from_supply(doomed)


@card(
    3,
    ACTION,
    cards=2,
    gist=Gist(trashes=1, may=1),
    text="All who hold cards slip one, face down, to the left. Afterwards you may trash one from your hand.",
)
def masquerade(you: Player) -> Flow:
    guests = [guest for guest in [you, *you.others()] if guest.zones.hand]
    if len(guests) > 1:
        yield from _pass_left(guests)
    yield from you.trash_from_hand("you may trash a card.", optional=True)


def _pass_left(guests: list[Player]) -> Flow:
    state = guests[0].state
    while undecided := {guest.seat: guest for guest in guests if not guest.zones.picks}:
        asks: list[Ask] = []
        for seat, guest in undecided.items():
            ask = Pick(seat, "pass", guest.card, "pass a card to the left.", GIVE, False)
            ask.owner, ask.place = guest, HAND
            asks.append(ask)
        seat, picked = yield Together(asks)
        undecided[seat].hold(picked, HAND)
    passes = []
    for giver, taker in zip(guests, guests[1:] + guests[:1], strict=True):
        [passed] = giver.release()
        giver.take(passed, HAND, openly=False)
        state.say(log.PASSED, giver.seat, passed, taker.seat)
        state.say(log.RECEIVED, taker.seat, passed)
        passes.append((giver.seat, passed, taker.seat))
    hand_over(state, passes)


@card(
    4,
    ACTION | VICTORY,
    editions=SECOND,
    cards=1,
    actions=1,
    points=1,
    gist=Gist(coins=1, discards=1, may=1),
    text="Two discards, if you care to make them, earn $2.",
)
def mill(you: Player) -> Flow:
    yield from discard_two_for(you, Gist(coins=2))


@card(4, ACTION, cards=1, actions=2, text="Cash it in if you wish: it goes to the trash, and you get $2.")
def mining_village(you: Player) -> Flow:
    if (yield from offer_to_cash_in(you, 2)):
        you.get_coins(2)


@card(
    6,
    ACTION | VICTORY,
    points=2,
    gist=Gist(cards=2, actions=1),
    knack=Knack(options=(Gist(cards=3),)),
    text="Your pick of +3 Cards or +2 Actions.",
)
def nobles(you: Player) -> Flow:
    yield from choose_bonuses(you, taking(Gist(cards=3), Gist(actions=2)))


@card(
    5,
    ACTION,
    editions=SECOND,
    cards=3,
    gist=Gist(sifts=2),
    text="Turn over 4 more. Victory cards and Curses join your hand; the others go back as you like.",
)
def patrol(you: Player) -> Flow:
    yield from take_revealed(you, 4, of_type(VICTORY | CURSE))


@card(
    2,
    ACTION,
    gist=Gist(cards=1, actions=1),
    text="Any two different ones of +1 Card, +1 Action, +1 Buy and $1.",
)
def pawn(you: Player) -> Flow:
    yield from choose_bonuses(you, taking(Gist(cards=1), Gist(actions=1), Gist(buys=1), Gist(coins=1)), 2)


@card(
    4,
    ACTION,
    editions=FIRST,
    actions=1,
    gist=Gist(sifts=2),
    text="Turn over 4 cards. Victory cards join your hand; the others go back as you like.",
)
def scout(you: Player) -> Flow:
    yield from take_revealed(you, 4, of_type(VICTORY))


@card(
    2,
    ACTION | REACTION,
    editions=FIRST,
    gist=Gist(coins=2, discards=2, may=1),
    knack=Knack(now=cashing(0), timing=BIG_HAND, aim=CASH),
    text="Every card that you care to discard earns $1. Against an Attack, show it: draw 2, then return 2 "
    "to your deck.",
)
def secret_chamber(you: Player) -> Flow:
    yield from discard_for_coins(you)


def _has_an_unused_chamber(you: Player, attack: Occasion) -> bool:
    """Each copy serves once, and the used ones are taken to be those that went back on the deck."""
    zones = you.zones
    returned = [
        zones.deck[place]
        for place, mark in zones.deck_marks.items()
        if mark >> you.seat & 1 and place >= len(zones.deck) - 2
    ]
    return attack.used.count(hide) < (zones.hand + returned).count(secret_chamber)


@secret_chamber.on(
    "hide",
    ATTACKING,
    IN_HAND,
    by_another,
    verb="show",
    repeats=True,
    aim=REDRAW,
    allows=_has_an_unused_chamber,
)
def hide(you: Player, attack: Occasion) -> Flow:
    you.show(secret_chamber)
    yield from you.draw(2)
    yield from you.topdeck_from_hand(2)


@card(
    4,
    ACTION,
    editions=SECOND,
    cards=2,
    actions=1,
    gist=Gist(discards=1, sifts=2, may=1),
    text="Slide one card of your hand into your deck, as deep as you like.",
)
def secret_passage(you: Player) -> Flow:
    zones = you.zones
    if not zones.hand:
        return
    you.hold(
        (yield from you.pick("insert", "pick a card to slide into your deck.", aim=BURY)) or zones.hand[0],
        HAND,
    )
    depth = 0
    if zones.deck:
        text = "how many cards of your deck lie above it?"
        depth = yield from you.choose_amount(
            "insert", text, lambda: len(zones.deck), lambda: zones.hand[-1], BURY
        )
    you.insert(you.release()[0], HAND, depth)


@card(
    3,
    ACTION,
    actions=2,
    gist=Gist(cards=1),
    knack=Knack(now=lambda state, rest: NOTHING if among(rest, ACTION) else Gist(cards=2), timing=SMALL_HAND),
    text="Show your hand. With no Action in it, you draw 2.",
)
def shanty_town(you: Player) -> Flow:
    you.show_hand()
    if not you.in_hand(ACTION):
        yield from you.draw(2)


@card(
    3,
    ACTION,
    gist=Gist(coins=1, trashes=2, may=1),
    knack=Knack(options=(Gist(cards=2), Gist(coins=2))),
    text="Your pick of +2 Cards, $2, or sending 2 cards of your hand to the trash.",
)
def steward(you: Player) -> Flow:
    if (yield from choose_bonuses(you, taking(Gist(cards=2), Gist(coins=2)) | {"trash 2": Gist(trashes=2)})):
        yield from you.trash_several(2)


@card(
    5,
    ACTION,
    gist=Gist(trashes=2, gains=3, coins=2, gift=silver),
    text="Two cards of your hand go to the trash, and a new Silver takes their place.",
)
def trading_post(you: Player) -> Flow:
    if len((yield from you.trash_several(2))) == 2:
        yield from you.gain(silver, HAND)


@card(
    5,
    ACTION,
    editions=FIRST,
    gist=Gist(coins=2, cards=1),
    text="Your left neighbour discards their next 2. Each name pays you: Action +2 Actions, Treasure $2, "
    "Victory +2 Cards.",
)
def tribute(you: Player) -> Flow:
    payer = you.left_neighbour()
    paid = yield from payer.reveal(2)
    yield from payer.discard_revealed()
    for each in dict.fromkeys(paid):
        yield from bonus_by_type(you, each, 2)


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(trashes=1, upgrades=1),
    knack=Knack(aim=UPGRADE_EXACTLY),
    text="One card of your hand is trashed for one that is exactly $1 dearer.",
)
def upgrade(you: Player) -> Flow:
    yield from you.upgrade("trash a card, to gain one that costs exactly $1 more.", 1, exactly=True)


@card(
    3,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    text="Guess your next card and turn it over. A right guess draws it.",
)
def wishing_well(you: Player) -> Flow:
    yield from guess_top_card(you)
