"""The kinds of fault that any card could have: meeting empty places, and being replayed after it has left."""

import ast
from collections import Counter
from pathlib import Path

import pytest

from parlour.games import dominion
from parlour.games.dominion.components.catalogue import CARDS
from parlour.games.dominion.model.pieces import ACTION, DURATION, TREASURE
from tests.games.dominion.scenario import Scenario, played, seat

PLAYABLE = [card for card in CARDS.values() if card.has(ACTION | TREASURE)]


def see_through(game):
    """Take the first option of every question, until the turn's own comes back."""
    while game.kind not in ("action", "buy"):
        game.choose(game.options[0])
    return game


def copies(game, name):
    owned = sum((Counter(player["owns"]) for player in game.match.view(0)["players"]), Counter(game["trash"]))
    return owned[name] + game["spare"].get(name, 0) + game["supply"].get(name, {"count": 0})["count"]


def test_a_card_that_meets_only_empty_piles_and_decks_gives_its_bonuses_and_the_turn_goes_on():
    piles = "Marauder, Knights"
    table = Scenario(seat(), piles=piles)
    empty = {name: dict.fromkeys(table[name], 0) for name in ("supply", "spare")}
    for card in PLAYABLE:
        phase = "action" if card.has(ACTION) else "buy"
        game = see_through(
            played(card.name, deck="", against=[seat("", "")], piles=piles, phase=phase, **empty)
        )
        assert (game["active"], game["buys"] > card.buys, game["coins"] >= card.coins) == (0, True, True), (
            card
        )


@pytest.mark.parametrize(
    ("replayer", "types"), [("King's Court", ACTION), ("Procession", ACTION), ("Counterfeit", TREASURE)]
)
def test_a_replayed_card_is_neither_doubled_nor_lost_whatever_it_does_to_itself(replayer, types):
    for card in PLAYABLE:
        if card.has(types) and not card.has(DURATION):
            game = played(f"{replayer}, {card}, Estate", phase="action" if types == ACTION else "buy")
            before = copies(game, card.name)
            assert copies(see_through(game.choose(f"play {card}")), card.name) == before, card


def test_pillage_attacks_though_no_spoils_are_left():
    assert played("Pillage", "discard Copper", spare={"Spoils": 0}).discard(1) == {"Copper": 1}


def test_treasure_map_takes_the_golds_that_are_left():
    assert played("2 Treasure Map", supply={"Gold": 1}).known_top() == ["Gold"]


def test_no_card_calls_a_verb_that_may_ask_and_drops_its_flow():
    folder = Path(dominion.__file__).parent
    trees = {
        path.name: ast.parse(path.read_text())
        for part in ("rules", "components/cards")
        for path in (folder / part).glob("*.py")
    }
    functions = [
        node for tree in trees.values() for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)
    ]
    asking = {
        each.name
        for each in functions
        if each.returns and ast.unparse(each.returns).startswith(("Flow", "Asking"))
    }
    plain = {each.name for each in functions if each.returns and ast.unparse(each.returns) == "None"}
    assert {"draw", "discard", "gain"} <= asking - plain
    dropped = [
        f"{name}:{node.lineno}"
        for name, tree in trees.items()
        for node in ast.walk(tree)
        if isinstance(node, ast.Expr)
        and isinstance(node.value, ast.Call)
        and ast.unparse(node.value.func).rpartition(".")[2] in asking - plain
    ]
    assert dropped == []
