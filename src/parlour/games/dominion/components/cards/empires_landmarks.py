"""Empires: the Landmarks."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.common import copies_owned, gain_of, stocked
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import ACTION, BUY_PHASE_START, GAINED, IN_GAME, VICTORY, Card
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.questions import BENEFIT
from parlour.games.dominion.rules.zones import HAND

EMPIRES_LANDMARKS = Expansion("Empires")
landmark = EMPIRES_LANDMARKS.landmark


arena: Card = landmark(
    "Arena",
    sets_up=stocked(lambda: arena),
    text="As your Buy phase starts, discarding an Action earns 2 of its victory tokens. It has 6 for each "
    "player.",
)


@arena.on("fight", BUY_PHASE_START, IN_GAME)
def fight(you: Player, start: Occasion) -> Flow:
    text = "you may discard an Action for 2 victory tokens."
    if fighter := (yield from you.pick("discard", text, HAND, of_type(ACTION), True, BENEFIT)):
        yield from you.discard([fighter], HAND)
        you.take_points(arena, 2)


battlefield: Card = landmark(
    "Battlefield",
    sets_up=stocked(lambda: battlefield),
    text="Gaining a Victory card earns 2 of its victory tokens. It has 6 for each player.",
)


@battlefield.on("conquer", GAINED, IN_GAME, gain_of(VICTORY), plain=True)
def conquer(you: Player, gain: Gain) -> None:
    you.take_points(battlefield, 2)


museum = landmark(
    "Museum",
    tally=lambda state, seat: 2 * len(copies_owned(state, seat)),
    text="2 points for each kind of card that you own.",
)

wolf_den = landmark(
    "Wolf Den",
    tally=lambda state, seat: -3 * list(copies_owned(state, seat).values()).count(1),
    text="-3 points for each card of which you own just one copy.",
)
