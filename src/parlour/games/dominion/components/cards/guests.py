"""The classic cards of further sets: Silk Road, Hireling and the Page line."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import silver
from parlour.games.dominion.components.cards.common import costing, shielding, travelling
from parlour.games.dominion.components.expansion import FIRST, Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    DURATION,
    LEFT_BEHIND,
    PLAYING,
    SPARE,
    TRAVELLER,
    TREASURE,
    TURN_START,
    VICTORY,
    Gist,
)
from parlour.games.dominion.model.state import FOR_GOOD
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.zones import REVEALED

HINTERLANDS_GUESTS = Expansion("Hinterlands")

silk_road = HINTERLANDS_GUESTS.plain(
    "Silk Road",
    4,
    VICTORY,
    editions=FIRST,
    score=lambda state, seat: state.land_size(seat) // 4,
    text="1 point for each full four Victory cards that you own.",
)

ADVENTURES_GUESTS = Expansion("Adventures")
card, plain = ADVENTURES_GUESTS.card, ADVENTURES_GUESTS.plain


@card(
    6,
    ACTION | DURATION,
    gist=Gist(cards=4),
    text="Stays in play for good, and opens each of your turns with +1 Card.",
)
def hireling(you: Player) -> None:
    you.leave_behind(serve, FOR_GOOD)


@hireling.on("serve", TURN_START, LEFT_BEHIND, early=True)
def serve(you: Player, start: Occasion) -> Flow:
    yield from you.draw(1)


page = plain("Page", 2, ACTION | TRAVELLER, cards=1, actions=1)


@card(
    3,
    ACTION | TRAVELLER,
    role=SPARE,
    copies=5,
    actions=1,
    coins=1,
    recalls=True,
    gist=Gist(gains=3, gift=silver),
    text="A Silver for each gain of your right neighbour's latest turn.",
)
def treasure_hunter(you: Player) -> Flow:
    yield from you.gain(silver, copies=len(you.right_neighbour().zones.gained))


@card(
    4,
    ACTION | ATTACK | TRAVELLER,
    role=SPARE,
    copies=5,
    cards=2,
    gist=Gist(wrecks=1),
    text="For each Traveller that you have in play, rivals drop their next card; one of $3 or $4 is trashed.",
)
def warrior(you: Player) -> Flow:
    blows = len(you.in_play(TRAVELLER))
    for victim in you.victims():
        for _ in range(blows):
            yield from victim.trash(list(filter(costing(you, 3, 4), (yield from victim.reveal(1)))), REVEALED)
            yield from victim.discard_revealed()


@card(
    5,
    ACTION | TRAVELLER,
    role=SPARE,
    copies=5,
    coins=2,
    gist=Gist(gains=6),
    text="Any Treasure in the Supply is yours.",
)
def hero(you: Player) -> Flow:
    yield from you.gain_any("gain any Treasure.", TREASURE)


@card(
    6,
    ACTION | DURATION,
    role=SPARE,
    copies=5,
    actions=1,
    gist=Gist(actions=4),
    text="Stays in play for good. Attacks pass you by, and your Action plays bring +1 Action.",
)
def champion(you: Player) -> None:
    you.leave_behind(guard, FOR_GOOD)
    you.leave_behind(rally, FOR_GOOD)


guard = shielding(champion)


@champion.on(
    "rally",
    PLAYING,
    LEFT_BEHIND,
    lambda you, playing: playing.seat == you.seat == you.state.active and playing.card.has(ACTION),
    plain=True,
)
def rally(you: Player, playing: Occasion) -> None:
    you.add_counters(1, 0, 0)


travelling(page, treasure_hunter, warrior, hero, champion)
