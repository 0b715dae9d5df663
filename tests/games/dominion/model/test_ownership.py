"""What is known of who owns what once cards have changed hands face down, and of the mixed piles."""

import pytest

from parlour.games.dominion import redeal, view
from parlour.games.dominion.model import log
from parlour.games.dominion.secrets import SECRETS
from parlour.testing import NonConformance, check_secret
from tests.build import patches_compiled_code
from tests.games.dominion.scenario import played, seat


def ball():
    """Seat 0 passes an Estate, seat 1 a Province that seat 0 does not see, and seat 2 a Copper."""
    guests = [seat("Province, 2 Gold", "5 Copper"), seat("Copper, Silver", "5 Copper")]
    return played("Masquerade, Estate", "pass Estate", "pass Province", "pass Copper", against=guests)


def test_a_third_player_is_sure_only_of_what_cannot_have_been_passed():
    giver, taker = ball().match.view(0)["players"][1:]
    assert (giver["owns"], giver["unknown_count"], giver["score"]) == (
        {"Copper": 4, "Gold": 1, "Estate": 1},
        2,
        1,
    )
    assert (taker["owns"], taker["unknown_count"], taker["score"]) == ({"Copper": 5, "Silver": 1}, 1, 0)


def test_the_giver_knows_where_the_card_went():
    taker = ball().match.view(1)["players"][2]
    assert (taker["known_hand"], taker["score"]) == (["Province"], 6)


def test_two_players_lose_track_of_nothing():
    game = played("Masquerade, Estate", "pass Estate", "pass Copper")
    assert [each["unknown_count"] for n in (0, 1) for each in game.match.view(n)["players"]] == [0] * 4
    assert game.player(1)["unknown_count"] == 1


def test_a_resample_passes_any_card_that_could_have_been_passed_and_no_other():
    worlds = [ball().match.resample(0, seed).view(2)["players"][2]["owns"] for seed in range(25)]
    passed = {(owns["Copper"] - 5, "Gold" in owns, "Province" in owns) for owns in worlds}
    assert passed == {(1, False, False), (0, True, False), (0, False, True)}


def test_a_passed_card_that_comes_to_light_is_remembered():
    game = played("Masquerade, Gold", "pass Gold", "pass Copper", "done").end_turn()
    assert game.player(1)["unknown_count"] == 1
    game.choose("end actions", "play treasures").end_turn().next_round()
    assert (game.player(1)["unknown_count"], game.player(1)["owns"]["Gold"]) == (0, 1)


def test_all_is_shown_at_the_end():
    guests = [seat("Province"), seat("Copper")]
    game = played(
        "Masquerade",
        "pass Copper",
        "pass Province",
        "pass Copper",
        "done",
        against=guests,
        supply={"Province": 0},
    )
    assert [each["score"] for each in game.end_turn()["players"]] == [0, 0, 6]


def test_a_knight_that_was_covered_stays_known():
    stacks = {"Knights": {"cards": ["Dame Anna"]}}
    game = played("Ambassador, Sir Martin", "show Sir Martin", piles="Knights", stacks=stacks)
    for seed in range(5):
        world = game.match.resample(0, seed)
        world.choose(0, "return 1")
        assert world.view(0)["supply"]["Knights"]["top"] == "Dame Anna"


@pytest.mark.parametrize(
    ("target", "name", "leak", "secret"),
    [
        (log.PASSED, "text", log.PASSED.secret, "a card passed between two others"),
        (log.RECEIVED, "text", log.RECEIVED.secret, "a card passed between two others"),
        pytest.param(
            view,
            "as_known_to",
            lambda state, viewer: state,
            "a card passed between two others",
            marks=patches_compiled_code,
        ),
        pytest.param(
            redeal,
            "reshare",
            lambda state, seat: None,
            "a card passed between two others",
            marks=patches_compiled_code,
        ),
        (log.STORED_UNSEEN, "text", log.STORED.text, "the card under Haven"),
        (log.STORED_UNSEEN, "text", log.STORED.text, "the Native Village mat"),
        (log.INSERTED, "text", log.INSERTED.secret, "the card that Secret Passage hid"),
        (log.TOPDECKED_UNSEEN, "text", log.TOPDECKED.text, "the order in which Patrol returned cards"),
        (
            log.LOOKED_AT_BOTTOM,
            "text",
            log.LOOKED_AT_BOTTOM.secret,
            "the card that Pearl Diver brought up",
        ),
        pytest.param(
            redeal,
            "_restacked",
            lambda stack, rng: stack,
            "the order of the Knights",
            marks=patches_compiled_code,
        ),
        pytest.param(
            redeal,
            "_restacked",
            lambda stack, rng: stack,
            "the order of the Ruins",
            marks=patches_compiled_code,
        ),
    ],
)
def test_a_planted_leak_is_caught(monkeypatch, target, name, leak, secret):
    monkeypatch.setattr(target, name, leak)
    with pytest.raises(NonConformance):
        check_secret("dominion", next(each for each in SECRETS if each.name == secret))
