"""Random kingdoms, weighted toward the cards that replay others. The soak benchmark plays many more."""

import pytest

from parlour.games.dominion import Dominion
from parlour.games.dominion.components.kingdoms import kingdom_cards
from parlour.testing import check_match
from tests.games.dominion import eager


@pytest.mark.parametrize(
    ("players", "required"),
    [
        (2, "Haven, Native Village"),
        (3, "Masquerade"),
        (4, "Knights, Cultist"),
        (5, "Outpost"),
        (6, "Blockade"),
    ],
)
def test_a_match_conforms(players, required):
    kingdom = eager.weighted_kingdom(players, *required.split(", "))
    check_match(
        "dominion", players, players, [eager.NAME], every=40, kingdom=kingdom, turn_limit=40 // players
    )


def test_no_classic_card_breaks_a_match_and_the_bot_really_gets_kingdom_cards():
    cards, got = {seed: card for seed, card in enumerate(kingdom_cards()) if card.classic}, set()
    for seed in cards:
        state = eager.play_checked(
            Dominion(), 2 + seed % 5, seed, kingdom=eager.weighted_kingdom(seed), turn_limit=20
        )
        got |= {card for card in state.layout.kingdom if any(zones.count(card) for zones in state.zones)}
    assert len(got) > 0.95 * len(cards)
