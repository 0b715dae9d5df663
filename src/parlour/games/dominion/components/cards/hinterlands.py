"""Hinterlands, both editions."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import gold, silver
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model import log
from parlour.games.dominion.model.pieces import (
    ACTION,
    DISCARDED,
    GAINED,
    IN_HAND,
    ITSELF,
    REACTION,
    TRASHED,
    VICTORY,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import CLEAN_UP
from parlour.games.dominion.rules.moments import Gain, Occasion, Trashing
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import SALVAGE
from parlour.games.dominion.rules.zones import DECK, DISCARD, NOWHERE

HINTERLANDS = Expansion("Hinterlands")
card, plain = HINTERLANDS.card, HINTERLANDS.plain


border_village = plain(
    "Border Village",
    6,
    ACTION,
    cards=1,
    actions=2,
    knack=Knack(value=lambda deck, usual: usual + deck.horizon / 2),
    text="Gaining it brings you a cheaper card too.",
)


@border_village.on("settle", GAINED, ITSELF)
def settle(you: Player, gain: Gain) -> Flow:
    yield from you.gain_cheaper_than(you.state.price(border_village))


nomad_camp = plain(
    "Nomad Camp",
    4,
    ACTION,
    editions=FIRST,
    buys=1,
    coins=2,
    arrives=DECK,
    text="A new one goes on top of your deck, not into your discard pile.",
)


@card(
    4,
    ACTION | REACTION,
    gist=Gist(trashes=1, gains=3),
    knack=Knack(aim=SALVAGE),
    text="Trash a card in hand for a Silver per $1 of its price. Show this as you gain a card, to swap that "
    "one for a Silver.",
)
def trader(you: Player) -> Flow:
    if sold := (
        yield from you.trash_from_hand("trash a card, to gain a Silver for each $1 of its cost.", aim=SALVAGE)
    ):
        yield from you.gain(silver, copies=you.state.cost(sold))


@trader.on(
    "barter",
    GAINED,
    IN_HAND,
    lambda you, gain: gain.seat == you.seat and gain.can_exchange(silver),
    verb="show",
    wanted=lambda held, gain: held.gain(silver) > held.gain(gain.card),
)
def barter(you: Player, gain: Gain) -> None:
    you.show(trader)
    gain.exchange(silver)


trail = plain(
    "Trail",
    4,
    ACTION | REACTION,
    editions=SECOND,
    cards=1,
    actions=1,
    text="Outside Clean-up, you may play it as you gain, trash or discard it.",
)


@trail.on("gained", GAINED, ITSELF, lambda you, gain: gain.phase != CLEAN_UP and gain.movable(), verb="play")
def blaze(you: Player, gain: Gain) -> Flow:
    gain.lift()
    yield from play(you, trail, NOWHERE)


@trail.on(
    "trashed",
    TRASHED,
    ITSELF,
    lambda you, trashing: you.state.phase != CLEAN_UP and trashing.movable(trail),
    verb="play",
)
def reopen(you: Player, trashing: Trashing) -> Flow:
    trashing.lift(trail)
    yield from play(you, trail, NOWHERE)


@trail.on("discarded", DISCARDED, ITSELF, verb="play")
def retrace(you: Player, discarding: Occasion) -> Flow:
    yield from play(you, trail, DISCARD)


tunnel = plain(
    "Tunnel", 3, VICTORY | REACTION, points=2, text="Discarded outside Clean-up, it may be shown for a Gold."
)


@tunnel.on("strike_gold", DISCARDED, ITSELF, verb="show")
def strike_gold(you: Player, discarding: Occasion) -> Flow:
    you.state.say(log.SHOWED, you.seat, tunnel)
    yield from you.gain(gold)
