"""Kingdoms beyond the classic cards: how they are asked for, dealt and written down."""

import pytest

import parlour
from parlour.games.dominion.components.catalogue import card_named
from parlour.games.dominion.encoding import ENCODING
from parlour.games.dominion.game import KINGDOM
from parlour.kernel.game import Setup
from parlour.kernel.inspection import state_of
from parlour.kernel.registry import find_game

NINE = "Cellar, Market, Militia, Mine, Remodel, Smithy, Village, Workshop, Festival"
PASTED = NINE.replace(" ", "")


def dealt(text, seed=0):
    return parlour.new("dominion", seed=seed, kingdom=text).view(None)


@pytest.mark.parametrize("text", ["random", "random from 2nd edition", "random without Chapel"])
def test_chance_keeps_to_the_classic_cards_unless_a_set_is_named(text):
    assert all(card.classic for card in KINGDOM.read(text).pool)


def test_random_from_all_deals_further_cards_and_at_most_two_events_and_landmarks():
    views = [dealt("random from all", seed) for seed in range(40)]
    assert {len(view.get("landscapes", ())) for view in views} == {0, 1, 2}
    assert any(not card_named(name).classic for view in views for name in view["kingdom"])


@pytest.mark.parametrize(
    "text",
    [
        f"{NINE}, Young Witch, Delve, Museum, Bane: Moat",
        f"{NINE}, Young Witch, Moat, Delve, Museum",
        f"{NINE}, Young Witch, Moat (Bane)\nEvents: Delve\nLandmarks: Museum",
        f"{NINE}, Young Witch; delve, museum, bane moat",
        f"https://example.org/?supply={PASTED},youngwitch&events=delve&landmarks=museum&bane=moat",
        "random from Base with Young Witch, Delve, Museum, Bane: Moat without Witch",
        "random with Young Witch, Delve, Museum and Moat (bane)",
    ],
)
def test_a_text_takes_events_landmarks_and_a_bane(text):
    for view in (dealt(text), dealt(KINGDOM.write(KINGDOM.read(text)))):
        assert (view["bane"], list(view["landscapes"]), len(view["kingdom"])) == (
            "Moat",
            ["Delve", "Museum"],
            11,
        )


def test_events_or_landmarks_can_be_banned_and_a_set_goes_by_either_of_its_names():
    pool = KINGDOM.read("random from Base, Empires, Guilds without Events").pool
    assert [card_named(name) in pool for name in ("Delve", "Museum", "Baker")] == [False, True, True]


def test_the_bane_and_the_ferrymans_pile_are_drawn_from_unused_piles_of_their_costs():
    for seed in range(15):
        view = dealt("random from all with Young Witch, Ferryman", seed)
        bane, ferried = card_named(view["bane"]), card_named(view["ferried"])
        assert (str(bane.price) in ("$2", "$3"), str(ferried.price) in ("$3", "$4")) == (True, True)
        assert (len(set(view["kingdom"])), ferried.name in view["supply"]) == (11, False)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (f"{NINE}, Witch, Bane: Moat", "a pile for Young Witch, Moat, but not Young Witch itself"),
        (f"{NINE}, Young Witch, Bane: Familiar", "must cost .2 or .3, and Familiar costs .3 and a Potion"),
        (f"{NINE}, Young Witch, Bane: Mote", "There is no card .Mote"),
        (f"{NINE}, Delve", "10 cards, not 9"),
        (f"{NINE}, Humble Castle, Castles", "names Castles twice"),
    ],
)
def test_a_kingdom_that_cannot_be_is_refused(text, why):
    with pytest.raises(parlour.ParlourError, match=why):
        KINGDOM.read(text)


@pytest.mark.parametrize(
    ("position", "why"),
    [
        ({"seats": [{"hand": ["Delve"]}]}, "not a card that anybody can hold"),
        ({"seats": [{"markers": ["Lucky"]}]}, "has the token .Lucky"),
        ({"seats": [{"placed": {"+1 Card": "Witch"}}]}, "Witch.*not in its kingdom"),
        ({"possessor": 0}, "possesses themselves"),
        ({"landscapes": ["Smithy"]}, "neither an Event nor a Landmark"),
        ({"pile_points": {"Arena": 2}}, "Arena.*not in its kingdom"),
    ],
)
def test_a_position_that_cannot_be_is_refused(position, why):
    with pytest.raises(parlour.ParlourError, match=why):
        parlour.new("dominion", position=position)


@pytest.mark.parametrize("text", ["random from all", f"{NINE}, Golem", f"{NINE}, Witch, Delve"])
def test_the_first_encoding_refuses_what_it_cannot_express(text):
    assert (
        ENCODING(2, Setup(find_game("dominion"), 2, {"kingdom": text}).settings)
        .lacks()
        .startswith("the card ")
    )


def test_the_first_encoding_refuses_a_position_with_a_further_card():
    match = parlour.new("dominion", position={"seats": [{"hand": ["Golem"]}]})
    encoding = ENCODING(2, Setup(find_game("dominion")).settings)
    assert (encoding.lacks(), encoding.lacks(state_of(match))) == ("", "the card Golem")
