"""`parlour optimize`, on budgets far too small to show its strength."""

import json

import pytest

import parlour
from parlour.bots.effort import Effort
from parlour.cli import run
from parlour.games.dominion.bots.strategy.dead_rules import dead_rules
from parlour.games.dominion.optimizer import Search, evolution, plans
from parlour.games.dominion.optimizer.breeding import Breeder
from parlour.games.dominion.optimizer.imitation import Purchase, Watched, imitations
from parlour.games.dominion.optimizer.plans import gene, strategy_of, tidied
from parlour.games.dominion.optimizer.recipes import Cook, Recipe
from parlour.games.dominion.optimizer.trials import Showing, play
from parlour.games.dominion.study.plain_words import steps
from parlour.kernel.game import Setup
from parlour.kernel.match import engine_of
from parlour.kernel.registry import find_game
from parlour.kernel.rng import seeded
from parlour.lab import optimizing
from parlour.lab.optimizing import optimize
from tests.games.dominion.bots.seats import strategy


@pytest.fixture
def short_heats(monkeypatch):
    monkeypatch.setattr(evolution, "_HEATS", ((4, 6), (24, 3)))
    monkeypatch.setattr(evolution, "_MOST_WATCHED", 1)
    monkeypatch.setattr(optimizing, "_FEWEST_TRIALS", 10)


def test_it_finds_the_witch_and_prints_a_file_with_its_strength(short_heats, capsys):
    assert run(["optimize", "dominion", "--set", "kingdom=improvements", "--games", "1", "--seed", "1"]) == 0
    printed = capsys.readouterr().out
    assert "Witch" in [rule.group.name for rule in strategy(printed).rules()]
    [line] = [line for line in printed.splitlines() if line.endswith("against big-money")]
    assert float(line.split()[2].rstrip("%")) >= 80


def test_a_budget_in_games_gives_the_same_result_with_any_number_of_jobs(short_heats, capsys):
    arguments = "optimize dominion --set kingdom=random --set turn_limit=12 --games 1 --seed 2 --json"
    results = []
    for jobs in "12":
        assert run([*arguments.split(), "--rivals", "smithy-money", "--jobs", jobs]) == 0
        results.append(json.loads(capsys.readouterr().out) | {"seconds": 0})
    assert results[0] == results[1]
    assert "random" not in results[0]["settings"]["kingdom"]
    assert [trial["rival"] for trial in results[0]["trials"]][:4] == [
        "big-money",
        "heuristic",
        "expert",
        "smithy-money",
    ]


def test_ctrl_c_keeps_the_best_so_far(short_heats, monkeypatch):
    step = Search.step

    def interrupted(search, effort):
        if search.generations:
            raise KeyboardInterrupt
        step(search, effort)

    monkeypatch.setattr(Search, "step", interrupted)
    results = optimize("dominion", seed=1, settings={"turn_limit": 8})
    assert (results["generations"], results["stopped"]) == (1, "It was interrupted.")
    assert list(strategy(results["found"][0]["strategy"]).rules())


def test_the_search_climbs_while_its_rivals_grow_and_its_deals_change(short_heats):
    """Here no game is played: a recipe scores by how many of three cards it buys."""
    wanted, trials = {"Cellar", "Mine", "Village"}, []

    def spread(work, asked):
        for trial in asked if work is play else ():
            trials.append(trial)
            hits = len(wanted & {rule.card for rule in trial.recipe.buy})
            yield Showing(len(trial.numbers), 20 * hits * len(trial.numbers))

    search = Search(Setup(find_game("dominion")), 1, [], spread)
    search.run(Effort(playouts=40_000))
    bought = {rule.group.name for rule in strategy(search.findings()["rush"]).rules()}
    assert wanted <= bought
    assert len(bought) < 7
    assert len(set(trials[-1].rivals)) > len(set(trials[0].rivals))
    assert all(trial.rivals.count("expert") * 3 == len(trial.rivals) for trial in trials)
    assert len({trial.series for trial in trials}) >= search.generations > 20


def test_the_list_behind_some_purchases_is_recovered():
    piles, rng, purchases = ["Silver", "Gold", "Province", "Duchy", "Smithy"], seeded(1), []
    for _ in range(3000):
        coins, smithies, left = rng.below(10), rng.below(4), 1 + rng.below(8)
        wishes = [2] + [3] * (left <= 4) + [1] + [4] * (smithies < 2) + [0]
        affordable = [cost <= coins for cost in (3, 6, 8, 5, 4)]
        pile = next((each for each in wishes if affordable[each]), -1)
        measures = [0, 0, left, left, 10, 5, 5, 0, coins]
        purchases.append(Purchase(pile, affordable, [0, 0, 0, 0, smithies], measures))
    recipe = imitations([Watched(purchases, ["Smithy / Silver"] * 2 + ["Mine / nothing"])], piles)[0]
    assert [rule.text() for rule in recipe.buy] == [
        "Province",
        "Duchy if gains_to_end <= 4",
        "Gold",
        "Smithy if owned(Smithy) < 2",
        "Silver",
    ]
    assert recipe.openings() == ["Mine / nothing", "Smithy / Silver"]


def test_two_changes_are_merged():
    province, gold, silver, smithy = map(gene, ("Province", "Gold", "Silver", "Smithy"))
    base = Recipe((province, gold, silver))
    one, other = Recipe((gold, silver), opening="Moat / Moat"), Recipe((province, gold, smithy, silver))
    assert base.with_both(one, other) == Recipe((gold, smithy, silver), opening="Moat / Moat")


@pytest.mark.parametrize("seed", range(3))
def test_every_bred_recipe_is_a_strategy_that_reads_back_and_can_be_told(seed):
    state = engine_of(parlour.new("dominion", seed=seed, kingdom="random with Steward")).state
    breeder = Breeder(state, seeded(seed))
    starters, cook, changed = breeder.starters(4), Cook(state, breeder), set()
    for _ in range(20):
        recipe = first = Recipe((gene("Steward"), *starters[-1]))
        for other in starters[-8:]:
            recipe = cook.child(recipe, Recipe(other))
        changed |= {name for name, old, new in zip(Recipe._fields, first, recipe, strict=True) if old != new}
        text = recipe.strategy("Bred").toml()
        assert strategy(text).toml() == text
        assert sum(len(items) for _, items in steps(recipe)) == len(list(strategy(text).rules()))
    assert changed >= {"buy", "opening", "trash", "play", "choose", "styles"}
    assert not any(list(dead_rules(strategy_of(each).sections["buy"])) for each in starters)


def test_a_plan_is_of_the_kind_that_its_decks_show():
    assert Showing(1, cards=30, draws=16, chaining=5, prizes=4).kind() == "engine"
    assert Showing(1, cards=36, draws=10, chaining=4, prizes=4).kind() == "money"
    assert Showing(1, cards=44, draws=0, chaining=0, prizes=0).kind() == "rush"


def test_rules_that_add_nothing_are_left_out():
    one, two, gold = gene("Smithy", plans.FEWER, 1), gene("Smithy", plans.FEWER, 2), gene("Gold")
    assert tidied((one, two, gold, one)) == (two, gold)
    assert tidied((one, gold, two)) == (one, gold, two)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("optimize troyes", "has no optimiser"),
        ("optimize team-dominion", "nothing of teams"),
        ("optimize dominion --seconds 5 --games 5", "not in both"),
        ("optimize dominion --seconds nan", "Choose one above 0"),
        ("optimize dominion --rivals random", "a strategy, or the heuristic"),
        ("strategy dominion heuristic", "without written rules"),
    ],
)
def test_a_mistake_gets_a_message(arguments, message, capsys):
    assert run(arguments.split()) == 2
    assert message in capsys.readouterr().err
