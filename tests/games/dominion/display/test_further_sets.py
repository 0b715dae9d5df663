"""The further sets at the table: costs, tokens, Events, mats and a possessed turn."""

import random

import pytest
from rich.console import Console

import parlour
from parlour import render
from parlour.games.dominion.board import BOARD
from parlour.games.dominion.display.layout import TableLayout
from parlour.kernel.game import Setup
from parlour.kernel.registry import find_game
from parlour.render import drawing
from parlour.render.guide import guide_of, tip_for
from parlour.render.reference import draw_cards, topic_of
from tests.browser import LocalTable, check_accessible, sit
from tests.games.dominion.eager import further_kingdom
from tests.games.dominion.scenario import Scenario, buying, played, seat

GAME = find_game("dominion")
GUIDE_ON_MAT = [{"card": "Guide", "where": "Tavern", "face_up": True}]


def scene(game, number=0):
    return render.scene_of(game.match, number, ["Ana", "Bo"])


def table(game, number=0):
    return TableLayout(scene(game, number))


def possessing(hand):
    return played("Possession, Duchy", against=[seat(hand)], piles="Possession").end_turn()


def fullest():
    piles = "Young Witch, Knights, Cultist, Familiar, Catapult/Rocks, Castles, City Quarter, Ball, Wedding"
    own = {"coffers": 2, "debt": 2, "placed": {"+1 Card": "Knights"}, "aside": GUIDE_ON_MAT}
    return buying(
        5, hand="Silver, Potion, 3 Estate", own=own, piles=piles, bane="Moat", colonies=True, buys=2
    )


@pytest.mark.parametrize("game", ["dominion", "team-dominion"])
def test_in_kingdoms_of_all_sets_every_option_is_on_the_board_and_reuse_changes_nothing(game):
    verbs = set()
    for seed, wanted in enumerate(
        ["Black Market", "Pathfinding", "Baker", "Engineer", "Guide", "Stonemason"]
    ):
        start = "" if wanted == "Pathfinding" else f"hand: {wanted}, 4 Gold; deck: 5 Copper"
        kingdom = further_kingdom(seed, wanted)
        match = parlour.new(game, seed=seed, kingdom=kingdom, turn_limit=4, start=start)
        chance = random.Random(seed)
        while match.pending:
            decision = match.pending[0]
            fresh = {option.split()[0] for option in decision.options} - verbs
            if fresh or not chance.randrange(8):
                verbs |= fresh
                seen = render.scene_of(match, decision.seat)
                drawn = drawing.draw_scene(match, seen, True, False)
                assert "data-option" not in drawn.split('class="board"')[0], decision
                assert drawn == drawing.draw_scene(match, seen, True, False, afresh=True)
            eager = [option for option in decision.options if option.startswith(("play ", f"buy {wanted}"))]
            match.choose(decision.seat, chance.choice(eager or decision.options))
    assert {"spend", "call", "return", "overpay"} <= verbs


def test_a_pile_says_what_its_price_brings_and_why_it_is_out_of_reach():
    seating = table(buying(3, own={"coffers": 2}, piles="Familiar, Engineer, Ball"))
    assert seating.pile("Familiar").why == "Familiar costs $3 and a Potion, and you have $3."
    assert seating.pile("Engineer").tip.startswith("Buy it for 4 Debt, and have $3 left.")
    assert seating.landscapes[0].why == "Ball costs $5, and you have $3. Touch your Coffers to spend them."


def test_piles_show_what_lies_on_and_in_them():
    own = {"placed": {"+1 Card": "Catapult/Rocks"}}
    game = buying(3, "buy Catapult", own=own, piles="Catapult/Rocks, Tax, Aqueduct", buys=2)
    split, gold = table(game, 1).pile("Catapult/Rocks"), table(game, 1).pile("Gold")
    assert (split.face.name, split.count, split.beneath, split.notes) == ("Catapult", 9, 5, ("Then Rocks",))
    assert [token.words for token in split.tokens] == ["Ana's +1 Card token"]
    assert [token.words for token in gold.tokens] == ["8 victory tokens", "1 Debt"]


def test_a_possessor_plays_the_other_hand_but_answers_an_attack_with_their_own():
    game = possessing("Militia, Gold")
    assert [(spot.face.name, spot.options) for spot in table(game).hand] == [
        ("Militia", ["play Militia"]),
        ("Gold", []),
    ]
    assert BOARD.status(scene(game)).startswith("For Bo: ")
    assert BOARD.status(scene(game, 1)) == "Ana is playing your turn, by Possession."
    game.choose("play Militia")
    assert [spot.options for spot in table(game).hand] == [["discard Copper"]] * 5
    assert tip_for(GAME, scene(game)) == "discard"


@pytest.mark.parametrize(
    ("position", "own", "answer"),
    [
        ({"phase": "action"}, {"coffers": 1}, "end actions"),
        ({"phase": "buy", "buys": 0}, {"coffers": 1}, "end turn"),
        ({"phase": "buy", "buys": 0, "coins": 2}, {"debt": 3}, "end turn"),
        ({"phase": "buy", "buys": 0}, {"coffers": 1, "debt": 3}, None),
        ({"phase": "buy", "coins": 4}, {"debt": 3}, None),
    ],
)
def test_coffers_and_debt_hold_a_player_up_only_where_they_matter(position, own, answer):
    assert BOARD.automatic(scene(Scenario(seat("Estate", **own), **position))) == answer


@pytest.mark.parametrize(
    ("game", "tip"),
    [
        (lambda: buying(2, own={"debt": 1}), "buy: debt"),
        (lambda: buying(2, piles="Delve"), "buy: event"),
        (lambda: buying(4, "buy Stonemason", piles="Stonemason"), "amount: overpay"),
        (lambda: buying(2, "buy Tax", piles="Tax"), "mark: deny"),
        (lambda: Scenario(seat("Estate", aside=GUIDE_ON_MAT), piles="Guide"), "react: call"),
        (lambda: possessing("Smithy"), "action: possessed"),
    ],
)
def test_a_new_mechanism_has_its_own_tip(game, tip):
    assert tip_for(GAME, scene(game())) == tip


def test_the_breakdown_adds_up_with_landmarks():
    game = buying(0, hand="Duchy, Silver", piles="Museum, Wolf Den")
    rows = {row.label: row.per_seat[0] for row in BOARD.breakdown(scene(game))}
    assert rows == {"Duchy": 3, "Museum": 6, "Wolf Den": -6}
    assert sum(rows.values()) == game.player()["score"]


def test_the_guide_teaches_and_lists_what_the_table_has():
    view, setup = buying(0, piles="Familiar, Wedding").match.view(None), Setup(GAME)
    assert guide_of(GAME).context(topic_of(setup, view))["lessons"] == {"potions", "debt", "events"}
    here = {entry.name: entry for entry in draw_cards(setup, view) if entry.here}
    assert here["Wedding"].text.startswith("Event, costing $4 and 3 Debt.")
    assert here["Familiar"].facets["Cost"] == ["3", "Potion"]


def test_the_terminal_shows_costs_events_and_tokens():
    console = Console(width=200, record=True)
    console.print(BOARD.terminal(scene(fullest())))
    text = " ".join(console.export_text().split())
    for words in (
        "$3, a Potion Familiar",
        "$4, 3 Debt Wedding Event",
        "[Bane]",
        "[Ana's +1 Card token]",
        "2 Coffers",
    ):
        assert words in text


@pytest.mark.parametrize("phone", [False, True])
def test_the_fullest_kingdom_fits_and_is_played_by_touch(new_page, phone):
    page, game = new_page(phone=phone), fullest()
    shown = LocalTable(page, game.match)
    for option in ("play treasures", "repay debt", "spend coffers"):
        shown.click(option)
    shown.check_fits()
    shown.check_uncut()
    shown.check_touchable()
    if not phone:
        check_accessible(page)
    assert page.locator(".dom-kingdom .dom-card").count() == 11
    shown.click("buy Wedding")
    assert (game.count("coffers"), game.count("debt"), game.owns()["Gold"]) == (1, 3, 1)


def test_a_wordy_knights_cost_does_not_cover_the_name_of_the_pile(page):
    game = buying(0, piles="Knights", stacks={"Knights": {"cards": ["Sir Michael"]}})
    LocalTable(page, game.match)
    cost, note = (
        page.locator(f"[data-key=pile-Knights] {part}").bounding_box() for part in (".dom-cost", ".dom-notes")
    )
    assert cost["x"] + cost["width"] <= note["x"]


def test_a_game_with_possessions_is_played_to_its_final_score(page, served):
    kingdom = "Possession, Baker, Engineer, Black Market, Guide, Stonemason, Patrician, Joust, Moat, Villa"
    start = "hand: Possession, Baker, Guide, 2 Gold; deck: Black Market, 3 Gold, Potion"
    match = parlour.new("dominion", seed=4, kingdom=f"{kingdom}, Training, Museum", start=start, turn_limit=2)
    wanted = ("play Possession", "call", "play", "purchase", "buy Training")

    def choose(options):
        return next((each for start in wanted for each in options if each.startswith(start)), options[-1])

    clicked = sit(page, served, match).play(choose)
    assert clicked.count("play Possession") >= 2
    assert any(option.startswith("mark ") for option in clicked)
    assert "Museum" in page.inner_text(".scores")
