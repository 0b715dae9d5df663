"""Harbour: three cards for Dominion."""

from parlour.games.dominion.authoring import (
    ACTION,
    DECK,
    DURATION,
    ITSELF,
    SALVAGE,
    TRASHED,
    Expansion,
    Flow,
    Gist,
    Occasion,
    Player,
    card_named,
    next_turn,
)

HARBOUR = Expansion("Harbour", words=["sail out", "stay ashore"])
SILVER = card_named("Silver")

next_turn(
    HARBOUR.plain(
        "Tide Mill",
        4,
        ACTION | DURATION,
        actions=2,
        text="Next turn: +1 Card and $1.",
        art="shore, house 48 70 1.2 teal, boat 88 66 .8",
    ),
    Gist(cards=1, coins=1),
)


@HARBOUR.card(
    4,
    ACTION,
    actions=1,
    gist=Gist(cards=2, discards=1),
    text="Sail out, to draw 2 cards and discard 1; or stay ashore, to gain a Silver onto your deck.",
    art="sea, ship 84 60 .8 white, pier 40 84 1.6, tunic+cap 42 74 1 teal",
)
def pilot(you: Player) -> Flow:
    offers = {"sail out": Gist(cards=2, discards=1), "stay ashore": Gist(gains=3, gift=SILVER)}
    if (yield from you.choose_among("sail out, or stay ashore?", offers)) == "sail out":
        yield from you.draw(2)
        yield from you.discard_from_hand(1)
    else:
        yield from you.gain(SILVER, DECK)


@HARBOUR.card(
    3,
    ACTION,
    gist=Gist(trashes=1, coins=2),
    text="Trash a card in hand for its cost in coins. If this is trashed, draw a card.",
    art="storm, ship 82 68 .9 slate 30, rock 40 80 1.2, tunic+hood+torch 42 68 .8 wine",
)
def wrecker(you: Player) -> Flow:
    if sold := (yield from you.trash_from_hand("trash a card for its cost in coins.", aim=SALVAGE)):
        you.get_coins(you.state.cost(sold))


@wrecker.on("flotsam", TRASHED, ITSELF)
def flotsam(you: Player, trashing: Occasion) -> Flow:
    yield from you.draw(1)
