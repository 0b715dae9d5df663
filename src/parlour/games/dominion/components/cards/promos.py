"""The promotional cards."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.common import play_treasures_now
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import ACTION, MARKET, TREASURE, Gist
from parlour.games.dominion.rules.buying import close_market, open_market
from parlour.games.dominion.rules.player import Player

PROMOS = Expansion("Promo")
card, plain = PROMOS.card, PROMOS.plain


@card(
    3,
    ACTION,
    coins=2,
    draws=MARKET,
    gist=Gist(buys=1),
    text="Turn up 3 cards of its deck of strangers. Play any Treasures; then you may buy one of the 3, with "
    "no Buy.",
)
def black_market(you: Player) -> Flow:
    wares = open_market(you, 3)
    yield from play_treasures_now(you)
    yield from close_market(you, wares)


stash = plain(
    "Stash",
    5,
    TREASURE,
    coins=2,
    own_back=True,
    gist=Gist(sifts=2),
    text="Its back gives it away. Whenever you shuffle it, you choose where it goes.",
)
