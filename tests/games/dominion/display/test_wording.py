"""What the table says of a move is what the move does."""

import re

import pytest

import parlour
from parlour import render
from parlour.games.dominion.board import BOARD
from parlour.games.dominion.display.layout import TableLayout
from parlour.games.dominion.rules import questions
from parlour.kernel.match import log_of
from parlour.kernel.registry import find_game
from parlour.render.guide import advice_of, tip_for
from tests.games.dominion.scenario import played, seat

GAME = find_game("dominion")


def scene(game, number=0):
    return render.scene_of(game.match, number)


def notes(game, number=0):
    return {spot.face.name: spot.notes for spot in TableLayout(scene(game)).in_play(number)}


def test_a_replay_is_counted_on_its_card_and_in_the_status_line():
    game = played("King's Court, Remodel, 3 Estate", "play Remodel", "trash Estate", "gain Smithy")
    assert notes(game)["Remodel"] == ("2 of 3",)
    assert BOARD.status(scene(game)).startswith("Remodel, 2 of 3: trash a card")
    assert BOARD.status(scene(game, 1)).endswith("(Remodel, 2 of 3)")
    game.choose(*["trash Estate", "gain Smithy"] * 2)
    assert (game["replays"], notes(game)["Remodel"]) == ([], ())


def test_the_log_nests_what_a_card_does_under_its_play():
    game = played("Throne Room, Smithy", "play Smithy").choose("end turn")
    log = log_of(game.match, 1)
    assert [(each.depth, each.text(["A", "B"]), each.note) for each in log[1:7]] == [
        (0, "A played Throne Room.", ""),
        (1, "A played Smithy.", "1 of 2"),
        (2, "A drew 3 cards.", ""),
        (1, "A played Smithy again.", "2 of 2"),
        (2, "A drew 3 cards.", ""),
        (0, "A drew 5 cards.", ""),
    ]
    assert re.search(r'depth-1">.*again\. <small[^>]*>2 of 2<', render.draw_log(GAME, log))


def test_a_tripled_wharf_is_told_from_a_plain_one():
    game = played(
        "Village, King's Court, 2 Wharf", "play King's Court", "play Wharf", "play Wharf"
    ).end_turn()
    game.match = parlour.load(game.match.record())
    wharves = [spot for spot in TableLayout(scene(game)).in_play(0) if spot.face.name == "Wharf"]
    assert [spot.notes for spot in wharves] == [("3 plays", "Stays"), ("Stays",)]
    assert TableLayout(scene(game, 1)).remarks(0) == ["Wharf: 3 plays"]


@pytest.mark.parametrize(
    ("hand", "choices", "prompt"),
    [
        ("Mine, Copper", ["trash Copper"], "Mine: gain a Treasure that costs up to $3, into your hand."),
        ("Rebuild", ["name Duchy"], "Rebuild: gain a Victory card that costs up to $5."),
        ("Procession, Village", ["play Village"], "Procession: gain an Action that costs exactly $4."),
        ("Armory", [], "Armory: gain a card that costs up to $4, onto your deck."),
        ("Workshop", [], "Workshop: gain a card that costs up to $4."),
    ],
)
def test_a_prompt_says_what_may_be_gained_and_where_it_goes(hand, choices, prompt):
    assert played(hand, *choices, deck="Estate, 5 Copper").match.pending[0].prompt == prompt


@pytest.mark.parametrize(
    ("hand", "title"),
    [
        ("Pillage", "Pick what they discard"),
        ("Thief", "Pick what they lose"),
        ("Swindler", "Pick what they gain"),
        ("Island, Estate, Gold", "Put a card away"),
        ("Haven, Estate", "Save a card"),
        ("Remodel, Estate, Gold", "Trade a card up"),
        ("Cellar, Estate", "Discard"),
    ],
)
def test_a_tip_fits_what_the_pick_is_for(hand, title):
    game = played(hand, against=[seat("Gold, 4 Estate", "Silver, Gold")], piles="Pillage")
    key = tip_for(GAME, scene(game))
    assert advice_of(GAME)[key]["title"] == title
    assert f'data-advises="{key}"' in render.draw(game.match, 0)


def test_every_tip_for_a_purpose_names_one_that_there_is():
    aims = {value for value in vars(questions).values() if isinstance(value, str)}
    purposes = {key.partition(": ")[2] for key in advice_of(GAME) if ":" in key}
    assert purposes - aims == {"theirs", "debt", "coffers", "event", "possessed", "call", "overpay", "bid"}
