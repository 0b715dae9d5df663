"""Dark Ages: the peaceful Kingdom cards."""

from collections.abc import Callable

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import copper, duchy, estate, gold, silver
from parlour.games.dominion.components.cards.common import (
    bonus_by_type,
    choose_bonuses,
    command,
    costing,
    discard_for_coins,
    discard_revealed_if,
    draws_when_trashed,
    duchy_or_estates,
    guess_top_card,
    offer_reshuffle,
    play_again,
    take_revealed,
    taking,
    worth_digging_up,
)
from parlour.games.dominion.components.cards.dark_ages_piles import madman, spoils
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BIG_HAND,
    BUY_PHASE_END,
    COMMAND,
    CURSE,
    DURATION,
    IN_HAND,
    ITSELF,
    LEFT_BEHIND,
    REACTION,
    RUINS,
    SHELTER,
    TRASHED,
    TREASURE,
    VICTORY,
    Card,
    Gist,
    Knack,
    ordered,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Occasion, Trashing
from parlour.games.dominion.rules.player import ANY_NUMBER, Player, of_type
from parlour.games.dominion.rules.questions import (
    CASH,
    DRAW_NEXT,
    PROTECT,
    REDRAW,
    SPEND,
    UPGRADE,
)
from parlour.games.dominion.rules.zones import DECK, DISCARD, HAND, LOOKING, NOWHERE, REVEALED

DARK_AGES = Expansion("Dark Ages")
card, plain = DARK_AGES.card, DARK_AGES.plain


@card(
    6,
    ACTION,
    gist=Gist(trashes=1, gains=5),
    text="One card of your hand goes to the trash, and one of up to $5 is yours.",
)
def altar(you: Player) -> Flow:
    yield from you.trash_from_hand()
    yield from you.gain_costing_up_to(5)


@card(4, ACTION, gist=Gist(gains=4), text="A new card of up to $4 tops your deck.")
def armory(you: Player) -> Flow:
    yield from you.gain_costing_up_to(4, to=DECK)


@card(
    5,
    ACTION | COMMAND,
    name="Band of Misfits",
    gist=Gist(cards=2),
    text="Play a cheaper Action where it lies in the Supply. No Durations, and no Commands.",
)
def band_of_misfits(you: Player) -> Flow:
    own = you.state.price(band_of_misfits)
    yield from command(you, lambda card: you.state.price(card).below(own), "a cheaper Action")


@card(5, ACTION, cards=1, actions=2, needs=(spoils,), gist=Gist(coins=2), text="You gain a Spoils.")
def bandit_camp(you: Player) -> Flow:
    yield from you.gain_spare(spoils)


@card(
    5,
    ACTION,
    gist=Gist(cards=3, sifts=2),
    text="Peek at 3 cards: take them, or drop them and draw 3 others. Trashed, it leaves you a cheaper card.",
)
def catacombs(you: Player) -> Flow:
    if (yield from you.look(3)):
        text = "discard these and draw 3 others, or take them?"
        if (yield from you.choose(text, ("discard all", "take all"), REDRAW)) == "discard all":
            yield from you.discard_all(LOOKING)
            yield from you.draw(3)
        for seen in you.zones.looking.copy():
            you.take_into_hand(seen, LOOKING)


@catacombs.on("collapse", TRASHED, ITSELF)
def collapse(you: Player, trashing: Occasion) -> Flow:
    yield from you.gain_cheaper_than(you.state.price(catacombs))


@card(
    5,
    ACTION,
    gist=Gist(coins=3, discards=1, trashes=1, may=1),
    knack=Knack(sweeps=True, options=(Gist(points=3, gift=duchy),)),
    text="First a price: two discards, a card back on your deck, or a Copper. Then $3, a Duchy, or your "
    "whole hand trashed.",
)
def count(you: Player) -> Flow:
    prices = {
        "discard 2": Gist(discards=2),
        "topdeck 1": Gist(discards=1, saves=1),
        "gain Copper": Gist(junks=1, gift=copper),
    }
    price = yield from you.choose_among("choose a price.", prices)
    if price == "discard 2":
        yield from you.discard_from_hand(2)
    elif price == "topdeck 1":
        yield from you.topdeck_from_hand()
    else:
        yield from you.gain(copper)
    others = {"trash hand": Gist(trashes=len(you.zones.hand)), "gain Duchy": Gist(points=3, gift=duchy)}
    prize = yield from choose_bonuses(you, taking(Gist(coins=3)) | others)
    if prize == ["trash hand"]:
        yield from you.trash(ordered(you.zones.hand), HAND)
    elif prize:
        yield from you.gain(duchy)


def _fleeting(types: int) -> Callable[[Card], bool]:
    return lambda card: card.has(types) and not card.has(DURATION)


@card(
    5,
    TREASURE,
    coins=1,
    buys=1,
    gist=Gist(replays=1, trashes=1, may=1),
    text="A Treasure of your hand, no Duration, may be played twice; then it is trashed.",
)
def counterfeit(you: Player) -> Flow:
    yield from play_again(you, _fleeting(TREASURE), "a Treasure", 2, then_trash=True)


feodum = plain(
    "Feodum",
    4,
    VICTORY,
    score=lambda state, seat: state.zones[seat].count(silver) // 3,
    text="1 point for each full three Silvers that you own. Trashed, it leaves you 3 more.",
)


@feodum.on("sell", TRASHED, ITSELF)
def sell(you: Player, trashing: Occasion) -> Flow:
    yield from you.gain(silver, copies=3)


def _foraged(state: DominionState, rest: list[Card]) -> Gist:
    """A Copper is the Treasure that is likely to be added."""
    kinds = {card for card in state.trash if card.has(TREASURE)}
    return Gist(trashes=1, coins=len(kinds | {copper} if copper in rest and estate not in rest else kinds))


@card(
    3,
    ACTION,
    actions=1,
    buys=1,
    gist=Gist(trashes=1, coins=1),
    knack=Knack(now=_foraged),
    text="Trash a card in hand. Every kind of Treasure in the trash then pays $1.",
)
def forager(you: Player) -> Flow:
    yield from you.trash_from_hand()
    you.get_coins(len({card for card in you.state.trash if card.has(TREASURE)}))


fortress = plain(
    "Fortress",
    4,
    ACTION,
    cards=1,
    actions=2,
    knack=Knack(survives=True),
    text="Trashed, it comes straight back to your hand.",
)


@fortress.on("stand_firm", TRASHED, ITSELF, plain=True)
def stand_firm(you: Player, trashing: Trashing) -> None:
    if trashing.lift(fortress):
        you.take_into_hand(fortress, NOWHERE, openly=True)


@card(
    5,
    ACTION,
    gist=Gist(gains=4),
    knack=Knack(
        aim=UPGRADE,
        finds=lambda state: [
            card for card in state.trash if state.cost(card) >= 3 and state.costs_up_to(card, 6)
        ],
    ),
    text="Either top your deck with a trashed card of $3 to $6, or trade an Action in hand up by $3 at most.",
)
def graverobber(you: Player) -> Flow:
    buried = worth_digging_up(you)
    offers = {
        "gain from trash": Gist(gains=max(map(you.state.cost, buried), default=0)),
        "trash an Action": Gist(upgrades=3),
    }
    if (yield from you.choose_among("choose one.", offers)) == "gain from trash":
        yield from you.gain_from_trash("gain a trashed card of $3 to $6, onto your deck.", buried, DECK)
        return
    text = "trash an Action, to gain a card that costs up to $3 more."
    if trashed := (yield from you.trash_from_hand(text, of_type(ACTION), aim=UPGRADE, amount=3)):
        yield from you.gain_costing_up_to(you.state.price(trashed).plus(3))


@card(
    3,
    ACTION,
    needs=(madman,),
    recalls=True,
    gist=Gist(trashes=1, gains=3, may=1),
    knack=Knack(takes=lambda card: not card.has(TREASURE)),
    text="Trash a held or discarded non-Treasure if you wish; gain up to $3. A Buy phase with no gain turns "
    "this into a Madman.",
)
def hermit(you: Player) -> Flow:
    texts = {
        DISCARD: "you may trash a card from your discard pile; if not, you may trash one from your hand.",
        HAND: "you may trash a card from your hand.",
    }
    for place, text in texts.items():
        if doomed := (yield from you.pick("trash", text, place, lambda card: not card.has(TREASURE), True)):
            yield from you.trash([doomed], place)
            break
    yield from you.gain_costing_up_to(3)
    you.this_turn(go_mad)


@hermit.on("go_mad", BUY_PHASE_END, LEFT_BEHIND, lambda you, end: not you.state.phase_gains, plain=True)
def go_mad(you: Player, end: Occasion) -> None:
    you.exchange_this(madman)


hunting_grounds = plain(
    "Hunting Grounds", 6, ACTION, cards=4, text="Trashed, it leaves you one Duchy or three Estates."
)


@hunting_grounds.on("parcel_out", TRASHED, ITSELF)
def parcel_out(you: Player, trashing: Occasion) -> Flow:
    yield from duchy_or_estates(you)


@card(
    4,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(coins=1, sifts=1),
    text="Turn over a card; keep or discard it. An Action gives +1 Action, a Treasure $1, a Victory card +1 "
    "Card.",
)
def ironmonger(you: Player) -> Flow:
    for top in (yield from you.reveal(1)):
        if (
            yield from you.choose_fate(
                "discard it, or leave it on your deck?", ("discard", "keep"), REVEALED, top
            )
        ) == "keep":
            you.topdeck(top, REVEALED)
        yield from you.discard_revealed()
        yield from bonus_by_type(you, top)


@card(
    5,
    ACTION,
    cards=1,
    actions=1,
    coins=1,
    gist=Gist(trashes=1),
    text="One card of your hand must go to the trash.",
)
def junk_dealer(you: Player) -> Flow:
    yield from you.trash_from_hand()


market_square = plain(
    "Market Square",
    3,
    ACTION | REACTION,
    cards=1,
    actions=1,
    buys=1,
    knack=Knack(reaps=gold),
    text="As a card of yours is trashed, discarding this from your hand earns a Gold.",
)


@market_square.on(
    "cash_out",
    TRASHED,
    IN_HAND,
    lambda you, trashing: trashing.seat == you.seat and trashing.owned,
    verb="discard",
    repeats=True,
)
def cash_out(you: Player, trashing: Occasion) -> Flow:
    yield from you.discard([market_square], HAND)
    yield from you.gain(gold)


@card(
    5,
    ACTION,
    actions=1,
    coins=2,
    gist=Gist(sifts=1),
    text="Guess your next card and turn it over. A right guess draws it.",
)
def mystic(you: Player) -> Flow:
    yield from guess_top_card(you)


@card(
    1,
    ACTION,
    gist=Gist(coins=1),
    knack=Knack(now=lambda state, rest: Gist(coins=max(4 - among(rest, TREASURE), 0))),
    text="Take $4, then show your hand and pay back $1 for each Treasure, as far as you can.",
)
def poor_house(you: Player) -> None:
    you.get_coins(4)
    you.show_hand()
    you.lose_coins(len(you.in_hand(TREASURE)))


@card(
    4,
    ACTION,
    gist=Gist(replays=1),
    knack=Knack(aim=SPEND),
    text="An Action of your hand, no Duration, may be played twice; it is then trashed for one exactly $1 "
    "dearer.",
)
def procession(you: Player) -> Flow:
    if marcher := (yield from play_again(you, _fleeting(ACTION), "an Action", 2, then_trash=True)):
        yield from you.gain_costing(you.state.price(marcher).plus(1), of_type(ACTION), "an Action")


def _is_no_rat(card: Card) -> bool:
    return card is not rats


@card(
    4,
    ACTION,
    cards=1,
    actions=1,
    copies=20,
    gist=Gist(coins=-1, trashes=1),
    knack=Knack(takes=_is_no_rat, breeds=True),
    text="More Rats arrive, and eat another card of your hand. Trashed, it draws you a card.",
)
def rats(you: Player) -> Flow:
    yield from you.gain_named(rats)
    eaten = yield from you.pick(
        "trash", "trash a card that is not Rats.", HAND, _is_no_rat, refusal="show hand"
    )
    if eaten is None:
        you.show_hand()
    else:
        yield from you.trash([eaten], HAND)


draws_when_trashed(rats, 1)


@card(
    5,
    ACTION,
    actions=1,
    gist=Gist(points=2),
    text="Dig to your next Victory card, passing over one name. Trade it for a Victory card of up to $3 "
    "more.",
)
def rebuild(you: Player) -> Flow:
    named = yield from you.name_a_card("name the Victory card to pass over.", PROTECT, 3)
    found = yield from you.dig(lambda card: card.has(VICTORY) and card is not named)
    yield from you.discard_revealed(but=found)
    for old in found:
        yield from you.trash([old], REVEALED)
        yield from you.gain_costing_up_to(
            you.state.price(old).plus(3), of_type(VICTORY), what="a Victory card"
        )


@card(
    3,
    ACTION,
    actions=1,
    gist=Gist(cards=1, sifts=2),
    text="Dig to your next card of $3 or more, and take it.",
)
def sage(you: Player) -> Flow:
    for found in (yield from you.dig(costing(you, 3))):
        you.take_into_hand(found, REVEALED)
    yield from you.discard_revealed()


@card(
    4,
    ACTION,
    coins=2,
    gist=Gist(sifts=2),
    text="Tip your deck into your discard pile if you wish. Then one card from there tops your deck.",
)
def scavenger(you: Player) -> Flow:
    yield from offer_reshuffle(you)
    if found := (
        yield from you.pick(
            "topdeck", "put a card from your discard pile on your deck.", DISCARD, aim=DRAW_NEXT
        )
    ):
        you.topdeck(found, DISCARD)


@card(
    2,
    ACTION,
    coins=1,
    gist=Gist(actions=1, gains=3),
    text="Your pick of +2 Actions, +2 Buys or a Silver. Trashed, it leaves you any Attack.",
)
def squire(you: Player) -> Flow:
    if (
        yield from choose_bonuses(
            you, taking(Gist(actions=2), Gist(buys=2)) | {"gain Silver": Gist(gains=3, gift=silver)}
        )
    ):
        yield from you.gain(silver)


@squire.on("avenge", TRASHED, ITSELF)
def avenge(you: Player, trashing: Occasion) -> Flow:
    yield from you.gain_any("gain any Attack.", ATTACK)


@card(
    3,
    ACTION,
    buys=1,
    gist=Gist(sifts=2, coins=1),
    knack=Knack(timing=BIG_HAND, aim=CASH),
    text="Swap as many cards as you like for new ones. Then every further discard earns $1.",
)
def storeroom(you: Player) -> Flow:
    yield from you.draw((yield from you.discard_from_hand(ANY_NUMBER, optional=True, aim=REDRAW)))
    yield from discard_for_coins(you)


@card(
    2,
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    text="Turn over your next card. A Victory card, Curse, Ruins or Shelter joins your hand.",
)
def vagrant(you: Player) -> Flow:
    yield from take_revealed(you, 1, of_type(VICTORY | CURSE | RUINS | SHELTER))


@card(
    4,
    ACTION,
    cards=1,
    actions=2,
    gist=Gist(sifts=2),
    text="Turn over 3 cards. The Actions go back as you like; the rest are discarded.",
)
def wandering_minstrel(you: Player) -> Flow:
    yield from discard_revealed_if(you, 3, lambda card: not card.has(ACTION))
