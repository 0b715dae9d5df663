"""Strategies with Events, Debt, Potions, Coffers, tokens and starting cards of their own."""

import json

import pytest

import parlour
from parlour.games.dominion.bots.strategy import remarks, settings_for
from parlour.games.dominion.optimizer.first_buys import possible_openings
from parlour.games.dominion.optimizer.imitation import imitations, on_sale, watch
from parlour.games.dominion.optimizer.trials import dealt, table_of
from parlour.kernel.game import Setup
from parlour.kernel.inspection import state_of
from parlour.kernel.registry import find_game
from parlour.lab import simulate
from tests.games.dominion.bots.seats import answer, answers, strategy
from tests.games.dominion.scenario import Scenario, buying, seat

GAME = find_game("dominion")
LUCKY = """<player name="Lucky"><start_state><hand contents="Gold, 4 Copper"/><discard contents="Hovel"/>
<drawdeck contents="Silver, 2 Estate" shuffle="false"/></start_state><buy name="Province"/></player>"""


def buys(*rules):
    return strategy(f"buy = {json.dumps(rules)}")


def test_this_turns_gains_are_counted():
    table = Scenario(seat("Workshop, 2 Gold")).choose("play Workshop", "gain Village", "play treasures")
    assert answer(table, buys("Gold if gained(Action) = 1 and gains = 1 and not gained(Gold)")) == "buy Gold"


def test_it_buys_events_and_knows_that_it_has():
    table = buying(6, piles="Delve")
    assert answers(table, 3, buys("Delve if bought(Delve) < 2", "Estate")) == ["buy Delve"] * 2 + [
        "buy Estate"
    ]


def test_it_spends_coffers_only_on_what_they_bring_within_reach():
    bot = buys("Province", "Gold", "Silver")
    assert answers(buying(4, own={"coffers": 3}), 3, bot) == ["spend coffers"] * 2 + ["buy Gold"]
    assert answer(buying(3, own={"coffers": 2}), bot) == "buy Silver"
    assert answer(buying(4, own={"coffers": 3}), buys("Gold if coffers > 3", "Silver")) == "buy Silver"


def test_it_repays_debt_and_then_buys():
    assert answers(buying(5, own={"debt": 2}), 2, buys("Silver if debt = 0")) == ["repay debt", "buy Silver"]


def test_a_potion_is_needed_and_counted():
    bot = buys("Familiar if potions = 1", "Silver")
    assert answer(buying(3, piles="Familiar"), bot) == "buy Silver"
    assert answer(buying(3, piles="Familiar", potions=1), bot) == "buy Familiar"


def test_a_token_goes_on_the_first_pile_that_it_buys():
    bot = buys(
        "Ferry if not cost_token(Action)", "Mine if cost_token(Mine) and not card_token(Mine)", "Market"
    )
    assert answers(buying(6, piles="Ferry", buys=2), 3, bot) == ["buy Ferry", "mark Mine", "buy Mine"]


def test_it_buys_an_inherited_estate_by_the_option_that_is_open():
    condition = '<left type="isEstateTokenPlaced" attribute="Cellar"/><operator type="equalTo"/>'
    bot = strategy(
        f'<player><buy name="Estate"><condition>{condition}<right type="constant" attribute="1"/></condition>'
        '</buy><buy name="Inheritance"/></player>'
    )
    made = answers(buying(9, piles="Inheritance", buys=2), 3, bot)
    assert made == ["buy Inheritance", "keep Cellar", "buy Estate"]


def test_its_kingdom_has_its_events_and_its_bane():
    bot = strategy(
        '<player><board contents="Museum"/><buy name="Delve"/><buy name="Young_Witch" bane="Cellar"/>'
        '<buy name="Castles"/><buy name="Rocks"/></player>'
    )
    setup = Setup(GAME, 2, settings_for([bot], {}))
    assert {"Delve", "Museum", "Bane: Cellar", "Castles"} <= set(setup.settings["kingdom"].listed())
    assert remarks(bot, setup) == []
    assert "Delve is not in this kingdom" in remarks(bot, Setup(GAME))[0]
    assert strategy(bot.toml()).toml() == bot.toml()


def test_starting_cards_are_dealt_from_the_supply_and_recorded():
    start = strategy(strategy(LUCKY).toml()).start
    match = parlour.new("dominion", seed=1, start=f"| {start}")
    for state in (state_of(match), state_of(parlour.load(match.record()))):
        usual, lucky = state.zones
        assert (len(usual.owned()), sorted(map(str, lucky.hand))) == (10, ["Copper"] * 4 + ["Gold"])
        assert [card.name for card in lucky.deck + lucky.discard] == ["Estate", "Estate", "Silver", "Hovel"]
        assert state.left(lucky.deck[-1]) == 39
    assert "start" not in parlour.new("dominion").record()["settings"]


@pytest.mark.parametrize(
    ("start", "message"),
    [
        ("Witch", "too few of Witch"),
        ("9999 Copper", "100 cards at most"),
        ("pocket: Gold", "not in 'pocket'"),
        ("Gold | Gold | Gold", "lists 3 seats"),
        ("Delve", "Nobody can start"),
    ],
)
def test_bad_starting_cards_get_a_message(start, message):
    with pytest.raises(parlour.ParlourError, match=message):
        parlour.new("dominion", start=start)


def test_starting_cards_follow_their_strategy_round_the_table(tmp_path):
    (tmp_path / "rich.toml").write_text('start = "5 Gold"\nbuy = ["Province"]')
    (tmp_path / "poor.toml").write_text('buy = ["Province"]')
    bots = [str(tmp_path / "rich.toml"), str(tmp_path / "poor.toml")]
    assert simulate("dominion", bots, games=4, seed=1, settings={"goal": 2})["bots"][0]["wins"] == 4


def test_the_optimiser_reads_a_kingdom_of_mixed_piles_potions_and_events():
    kingdom = "random with Knights, Catapult, Familiar, Engineer, Young Witch, Delve"
    setup, state = dealt(Setup(GAME, 2, {"kingdom": kingdom, "turn_limit": 12}), 1)
    assert (
        state_of(parlour.new("dominion", **setup.describe()["settings"])).layout.cards == state.layout.cards
    )
    for opening in possible_openings(state, 5, 2) + possible_openings(state, 4, 3):
        assert buys("Gold").opened(opening.text()).opening[0].cards == opening.cards
    seen = watch((table_of(setup), "", range(4)))
    assert all(each.strategy() for each in imitations([seen], [card.name for card in on_sale(state)]))
    assert buys(*(card.name for card in on_sale(state)))
