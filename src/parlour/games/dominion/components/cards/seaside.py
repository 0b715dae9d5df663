"""Seaside, both editions: the cards that are done within the turn."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import copper, curse, gold, province, silver
from parlour.games.dominion.components.cards.common import keep_or_discard, plunder, take_revealed
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model import log
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BUYING,
    IN_GAME,
    ITSELF,
    LEAVING_PLAY,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import BENEFIT, DENY, GIVE, REDRAW, SALVAGE, STORE, SUPPLY
from parlour.games.dominion.rules.zones import DECK, HAND, LOOKING, NOWHERE, REVEALED

SEASIDE = Expansion("Seaside")
card, plain = SEASIDE.card, SEASIDE.plain


@card(
    3,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(trashes=1, junks=1, coins=-1),
    knack=Knack(aim=GIVE),
    text="Show a card, and send as many as 2 like it from your hand back to the Supply. Every rival gains "
    "one.",
)
def ambassador(you: Player) -> Flow:
    shown = yield from you.pick("show", "show a card to return, and to give to your rivals.", aim=GIVE)
    if shown is None:
        return
    you.show(shown)
    if you.state.layout.slot(shown) < 0:
        return
    text = f"return how many copies of {shown}?"
    count = yield from you.choose_amount(
        "return", text, lambda: min(you.zones.hand.count(shown), 2), lambda: shown, GIVE
    )
    for _ in range(count):
        you.take(shown, HAND)
        you.return_to_pile(shown)
    for victim in you.victims():
        yield from victim.gain(shown)


bazaar = plain("Bazaar", 5, ACTION, cards=1, actions=2, coins=1)


@card(
    4,
    ACTION | ATTACK,
    coins=2,
    gist=Gist(strips=1),
    text="Rivals drop a Copper from hand, or show that they hold none.",
)
def cutpurse(you: Player) -> Flow:
    for victim in you.victims():
        if copper in victim.zones.hand:
            yield from victim.discard([copper], HAND)
        else:
            victim.show_hand()


@card(
    2,
    ACTION,
    editions=FIRST,
    coins=2,
    gist=Gist(once=1),
    text="This goes to the trash and leaves a token on a pile. Every token curses whoever buys from there.",
)
def embargo(you: Player) -> Flow:
    if (yield from you.trash_this()):
        piles = [pile.card for pile in you.state.layout.piles]
        if pile := (
            yield from you.pick_among(
                "embargo", "put a token on a pile.", piles, DENY, place=SUPPLY, amount=0
            )
        ):
            you.state.add_tokens(embargo, you.state.layout.slot(pile), 1)
            you.state.say(log.MARKED, you.seat, pile)


def _embargoes(you: Player, buy: Occasion) -> int:
    return you.state.tokens_on(embargo, you.state.layout.slot(buy.card))


@embargo.on("penalty", BUYING, IN_GAME, lambda you, buy: _embargoes(you, buy) > 0)
def penalty(you: Player, buy: Occasion) -> Flow:
    yield from you.gain(curse, copies=_embargoes(you, buy))


@card(
    5,
    ACTION,
    editions=FIRST,
    gist=Gist(coins=2, gains=3, gift=silver),
    text="A new Silver joins your hand; a Gold instead, if you show a Province.",
)
def explorer(you: Player) -> Flow:
    shown = yield from you.pick(
        "show", "you may show a Province for a Gold.", HAND, lambda card: card is province, True, BENEFIT
    )
    if shown is not None:
        you.show(shown)
    yield from you.gain(gold if shown else silver, HAND)


@card(
    5,
    ACTION | ATTACK,
    editions=FIRST,
    cards=2,
    gist=Gist(strips=2),
    text="Rivals return cards to their decks until they hold only 3.",
)
def ghost_ship(you: Player) -> Flow:
    for victim in you.victims():
        yield from victim.topdeck_from_hand(len(victim.zones.hand) - 3)


@card(
    4,
    ACTION | VICTORY,
    points=2,
    gist=Gist(trashes=1, may=1, once=1),
    knack=Knack(aim=STORE),
    text="This and a card of your hand leave your deck for good. Both still score.",
)
def island(you: Player) -> Flow:
    if you.leave_play(you.this):
        you.set_aside(island, NOWHERE, island.name, face_up=True)
    if companion := (yield from you.pick("keep", "pick a card for your Island mat.", aim=STORE)):
        you.set_aside(companion, HAND, island.name, face_up=True)


@card(
    3,
    ACTION,
    actions=1,
    gist=Gist(trashes=1, sifts=1),
    text="Of your next 3 cards, one is trashed, one discarded and one put back.",
)
def lookout(you: Player) -> Flow:
    yield from you.look(3)
    yield from you.trash((yield from you.pick_several("trash", 1, LOOKING)), LOOKING)
    yield from you.discard((yield from you.pick_several("discard", 1, LOOKING, aim=REDRAW)), LOOKING)
    yield from you.put_back(LOOKING)


@card(
    2,
    ACTION,
    actions=2,
    gist=Gist(sifts=1),
    text="Either stow your next card face down on your mat, or pick up all that lies there.",
)
def native_village(you: Player) -> Flow:
    mat = native_village.name
    offers = {"stow card": Gist(sifts=1), "take mat": Gist(cards=len(you.asides(mat)))}
    if (yield from you.choose_among("choose one.", offers)) == "take mat":
        you.fetch(you.asides(mat))
    elif (yield from you.restock(1)):
        you.set_aside(you.zones.deck[-1], DECK, mat, face_up=False)
        you.state.inform(you.seat)


@card(
    4,
    ACTION,
    editions=FIRST,
    coins=2,
    gist=Gist(sifts=2),
    text="Peek at your next 5 cards. They are all discarded, or all go back as you like.",
)
def navigator(you: Player) -> Flow:
    yield from keep_or_discard(you, 5)


@card(
    2,
    ACTION,
    editions=FIRST,
    cards=1,
    actions=1,
    text="Peek under your deck. That card may come up to the top.",
)
def pearl_diver(you: Player) -> Flow:
    if (yield from you.look_at_bottom()):
        fate = yield from you.choose_fate(
            "bring it to the top, or keep it at the bottom?", ("topdeck", "keep"), LOOKING
        )
        if fate == "topdeck":
            you.topdeck(you.zones.looking[-1], LOOKING)
        else:
            you.insert(you.zones.looking[-1], LOOKING, len(you.zones.deck))


@card(
    4,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(wrecks=1),
    text="Take $1 for each of your ship's tokens; or sink one Treasure of each rival's next 2 cards, and "
    "earn a token if any sinks.",
)
def pirate_ship(you: Player) -> Flow:
    offers = {"take coins": Gist(coins=you.zones.coin_tokens), "attack rivals": Gist(wrecks=1)}
    if (yield from you.choose_among(f"take ${you.zones.coin_tokens}, or attack?", offers)) == "take coins":
        you.get_coins(you.zones.coin_tokens)
    elif (yield from plunder(you)):
        you.zones.coin_tokens += 1
        you.state.say(log.BONUS, you.seat, "a coin token", pirate_ship)


@card(
    4,
    ACTION,
    buys=1,
    gist=Gist(trashes=1, coins=2),
    knack=Knack(aim=SALVAGE),
    text="Scrap a card of your hand: it is trashed, and you get its price.",
)
def salvager(you: Player) -> Flow:
    if scrapped := (yield from you.trash_from_hand("trash a card for its cost in coins.", aim=SALVAGE)):
        you.get_coins(you.state.cost(scrapped))


@card(
    3,
    ACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    gist=Gist(sifts=1),
    text="Turn over your next card, and draw it if its like is among your played cards.",
)
def sea_chart(you: Player) -> Flow:
    yield from take_revealed(you, 1, lambda card: any(played.card is card for played in you.zones.in_play))


@card(
    4,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(junks=1),
    text="Each rival's next card is discarded, and a new Curse takes its place.",
)
def sea_hag(you: Player) -> Flow:
    for victim in you.victims():
        yield from victim.discard((yield from victim.reveal(1)), REVEALED)
        yield from victim.gain(curse, DECK)


def _goods(state: DominionState) -> list[Card]:
    return [
        card
        for card in state.zones[state.active - 1].gained
        if state.costs_up_to(card, 6) and state.left(card)
    ]


@card(
    3,
    ACTION,
    recalls=True,
    gist=Gist(gains=4),
    knack=Knack(finds=_goods),
    text="Copy one gain of up to $6 from your right neighbour's latest turn.",
)
def smugglers(you: Player) -> Flow:
    goods = [card for card in you.right_neighbour().zones.gained if you.state.costs_up_to(card, 6)]
    yield from you.gain_one_of("copy a card of up to $6 that your neighbour gained.", goods, place=NOWHERE)


@card(
    4,
    ACTION,
    gist=Gist(gains=6, pairs=1, once=1),
    text="This and a second Map in your hand go to the trash. The pair puts 4 new Golds on your deck.",
)
def treasure_map(you: Player) -> Flow:
    maps = [treasure_map] * you.leave_play(you.this)
    if treasure_map in you.zones.hand:
        you.take(treasure_map, HAND)
        maps.append(treasure_map)
    yield from you.send_to_trash(maps)
    if len(maps) == 2:
        yield from you.gain(gold, DECK, copies=4)


treasury = plain(
    "Treasury",
    5,
    ACTION,
    cards=1,
    actions=1,
    coins=1,
    recalls=True,
    gist=Gist(sifts=1),
    text="After a Buy phase that brought you no Victory card, it may go from play to the top of your deck.",
)


def _gained_no_land(you: Player, leaving: Occasion) -> bool:
    return you.this in you.zones.in_play and not any(card.has(VICTORY) for card in you.state.gained_buying)


@treasury.on("come_back", LEAVING_PLAY, ITSELF, _gained_no_land, verb="topdeck")
def come_back(you: Player, leaving: Occasion) -> None:
    you.topdeck_from_play(you.this)


@card(
    3,
    ACTION,
    cards=3,
    actions=1,
    gist=Gist(discards=3, sifts=3),
    text="Then three cards of your hand are discarded.",
)
def warehouse(you: Player) -> Flow:
    yield from you.discard_from_hand(3)
