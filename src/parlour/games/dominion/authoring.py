"""All that an expansion of one's own imports. The modules behind it are internal."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.common import choose_bonuses, next_turn, taking
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    ATTACKING,
    CLEAN_UP_START,
    DURATION,
    GAINED,
    IN_GAME,
    IN_HAND,
    IN_PLAY,
    ITSELF,
    LEFT_BEHIND,
    PLAYED,
    REACTION,
    TRASHED,
    TREASURE,
    TURN_START,
    VICTORY,
    Card,
    Gist,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import BENEFIT, LOSE, SALVAGE
from parlour.games.dominion.rules.zones import DECK, DISCARD, HAND, REVEALED

__all__ = [
    "ACTION",
    "ATTACK",
    "ATTACKING",
    "BENEFIT",
    "CLEAN_UP_START",
    "DECK",
    "DISCARD",
    "DURATION",
    "GAINED",
    "HAND",
    "IN_GAME",
    "IN_HAND",
    "IN_PLAY",
    "ITSELF",
    "LEFT_BEHIND",
    "LOSE",
    "PLAYED",
    "REACTION",
    "REVEALED",
    "SALVAGE",
    "TRASHED",
    "TREASURE",
    "TURN_START",
    "VICTORY",
    "Card",
    "Cost",
    "Expansion",
    "Flow",
    "Gain",
    "Gist",
    "Occasion",
    "Player",
    "card_named",
    "choose_bonuses",
    "next_turn",
    "play",
    "taking",
]
