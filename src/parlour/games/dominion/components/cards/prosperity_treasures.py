"""Prosperity, both editions: the Kingdom Treasures."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import gold
from parlour.games.dominion.components.cards.common import (
    choose_bonuses,
    gain_of,
    lower_costs,
    movable_gain,
    play_again,
    taking,
)
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    BUYING,
    GAINED,
    IN_PLAY,
    LEFT_BEHIND,
    TREASURE,
    VICTORY,
    Gist,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import DENY, DRAW_NEXT, TRADE
from parlour.games.dominion.rules.zones import HAND, LOOKING, REVEALED

PROSPERITY_TREASURES = Expansion("Prosperity")
card, plain = PROSPERITY_TREASURES.card, PROSPERITY_TREASURES.plain


@card(
    3,
    TREASURE,
    editions=SECOND,
    coins=1,
    gist=Gist(gains=4, discards=1, may=1),
    text="Discarding a Treasure, if you wish, earns you a card of up to $4.",
)
def anvil(you: Player) -> Flow:
    text = "you may discard a Treasure to gain a card of up to $4."
    if spent := (
        yield from you.pick("discard", text, HAND, of_type(TREASURE), True, TRADE, reward=Gist(gains=4))
    ):
        yield from you.discard([spent], HAND)
        yield from you.gain_costing_up_to(4)


@card(
    7,
    TREASURE,
    gist=Gist(coins=4),
    text="Pays $1 for every Treasure that you have in play by now, itself too.",
)
def bank(you: Player) -> None:
    you.get_coins(len(you.in_play(TREASURE)))


@card(
    5,
    TREASURE,
    editions=SECOND,
    coins=2,
    buys=1,
    text="Every Action that you go on to gain this turn earns a victory token.",
)
def collection(you: Player) -> None:
    you.this_turn(collect)


@collection.on("collect", GAINED, LEFT_BEHIND, gain_of(ACTION), plain=True)
def collect(you: Player, gain: Gain) -> None:
    you.get_tokens(1)


@card(
    5,
    TREASURE,
    editions=FIRST,
    coins=3,
    buys=1,
    gist=Gist(coins=-1),
    text="Your left neighbour bans one card from your buys this turn.",
)
def contraband(you: Player) -> Flow:
    if named := (
        yield from you.left_neighbour().name_a_card("name a card that they cannot buy this turn.", DENY)
    ):
        you.state.banned += (named,)


@card(
    5,
    TREASURE,
    editions=SECOND,
    coins=1,
    gist=Gist(cards=1, trashes=1, may=1),
    text="Peek at your next card. Leave it, discard it, trash it or, if it can be played, play it.",
)
def crystal_ball(you: Player) -> Flow:
    if (yield from you.look(1)):
        fate = yield from you.choose_fate(
            "what becomes of your next card?", ("play", "trash", "discard", "keep"), LOOKING
        )
        seen = you.zones.looking[-1]
        if fate == "play":
            yield from play(you, seen, LOOKING)
        elif fate == "trash":
            yield from you.trash([seen], LOOKING)
        elif fate == "discard":
            yield from you.discard([seen], LOOKING)
        else:
            you.topdeck(seen, LOOKING)


@card(
    6,
    TREASURE,
    coins=2,
    gist=Gist(gains=4),
    text="Every Victory card that you buy this turn comes with a Gold.",
)
def hoard(you: Player) -> None:
    you.this_turn(amass)


@hoard.on("amass", GAINED, LEFT_BEHIND, lambda you, gain: gain.bought and gain_of(VICTORY)(you, gain))
def amass(you: Player, gain: Gain) -> Flow:
    yield from you.gain(gold)


@card(
    4,
    TREASURE,
    editions=SECOND,
    gist=Gist(trashes=1, coins=1),
    text="Trash a card in hand. Then take $1, or trash this too for a victory token per kind of Treasure "
    "that you hold.",
)
def investment(you: Player) -> Flow:
    yield from you.trash_from_hand()
    offers = taking(Gist(coins=1)) | {"trash Investment": Gist(points=2, once=1)}
    if (yield from choose_bonuses(you, offers)) and (yield from you.trash_this()):
        you.show_hand()
        you.get_tokens(len(set(you.in_hand(TREASURE))))


@card(
    3,
    TREASURE,
    editions=FIRST,
    coins=1,
    gist=Gist(trashes=1, may=1),
    text="Dig to your next Treasure, and send it to the trash or the discard pile.",
)
def loan(you: Player) -> Flow:
    for found in (yield from you.dig(of_type(TREASURE))):
        if (
            yield from you.choose_fate("discard it, or trash it?", ("discard", "trash"), REVEALED, found)
        ) == "trash":
            yield from you.trash([found], REVEALED)
    yield from you.discard_revealed()


@card(4, TREASURE, coins=1, text="The prices of Actions drop by $2 for the rest of the turn.")
def quarry(you: Player) -> None:
    lower_costs(you, ACTION, 2)


royal_seal = plain(
    "Royal Seal",
    5,
    TREASURE,
    editions=FIRST,
    coins=2,
    text="As long as it lies in play, your gains may go on top of your deck.",
)


@royal_seal.on("expedite", GAINED, IN_PLAY, movable_gain, verb="use", aim=DRAW_NEXT)
def expedite(you: Player, gain: Gain) -> None:
    gain.topdeck()


talisman = plain(
    "Talisman",
    4,
    TREASURE,
    editions=FIRST,
    coins=1,
    gist=Gist(gains=3),
    text="As long as it lies in play, your buys of up to $4 come double, Victory cards aside.",
)


def _is_cheap(you: Player, buy: Occasion) -> bool:
    return buy.seat == you.seat and not buy.card.has(VICTORY) and you.state.costs_up_to(buy.card, 4)


@talisman.on("double", BUYING, IN_PLAY, _is_cheap)
def double(you: Player, buy: Occasion) -> Flow:
    yield from you.gain(buy.card)


@card(
    4,
    TREASURE,
    editions=SECOND,
    buys=1,
    gist=Gist(replays=1),
    text="A Treasure of your hand may be played twice. Your gains this turn may go on top of your deck.",
)
def tiara(you: Player) -> Flow:
    you.this_turn(favour)
    yield from play_again(you, of_type(TREASURE), "a Treasure", 2)


favour = tiara.on("expedite", GAINED, LEFT_BEHIND, movable_gain, verb="use", aim=DRAW_NEXT)(expedite.resolve)


@card(
    5,
    TREASURE,
    editions=FIRST,
    coins=1,
    gist=Gist(coins=1, sifts=2),
    text="Dig to your next Treasure, and play that too.",
)
def venture(you: Player) -> Flow:
    found = yield from you.dig(of_type(TREASURE))
    yield from you.discard_revealed(but=found)
    for treasure in found:
        yield from play(you, treasure, REVEALED)


@card(
    5,
    TREASURE,
    editions=SECOND,
    gist=Gist(gains=5),
    text="Gain a card of up to $5, but first your left neighbour rules one out for your War Chests this "
    "turn.",
)
def war_chest(you: Player) -> Flow:
    if named := (
        yield from you.left_neighbour().name_a_card("name a card that they cannot gain with this.", DENY, 5)
    ):
        you.this_turn(ruled_out, about=named)
    barred = [effect.about for effect in you.state.effects if effect.trigger is ruled_out]
    yield from you.gain_costing_up_to(5, lambda card: card not in barred, what="an unnamed card")


ruled_out = war_chest.note("ruled_out")
