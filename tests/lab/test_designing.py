"""Positions, saved games, bot objects, grids and the designer's report."""

import json

import pytest

import parlour
from parlour import ParlourError, cli
from parlour.lab import comparison, result_tables, simulate, tournament
from parlour.lab.tally import Tally
from tests.components import market  # noqa: F401

LAST_PROVINCE = {"supply": {"Province": 1}, "seats": [{"hand": ["Gold"] * 3}]}


def figures(results):
    return {key: results[key] for key in ("games", "bots", "seats", "lengths", "cards")}


def test_games_go_on_from_a_position(tmp_path, capsys):
    (tmp_path / "end.json").write_text(json.dumps(LAST_PROVINCE))
    assert not cli.run(
        ["simulate", "dominion", "--position", str(tmp_path / "end.json"), "--games=9", "--json"]
    )
    results = json.loads(capsys.readouterr().out)
    assert [seat["share"] for seat in results["seats"]] == [1, 0]


@pytest.mark.parametrize("game", ["dominion", "troyes", "village-in-a-box"])
def test_each_game_from_a_saved_match_has_its_past_and_a_future_of_its_own(game, tmp_path):
    match, bot = parlour.new(game, players=3, seed=2), parlour.bot("heuristic", seed=1)
    for _ in range(7):
        match.choose(match.pending[0].seat, bot.choose(match.perspective(match.pending[0].seat)))
    saved = simulate(game, games=3, seed=1, position=match.record(), save=tmp_path)
    assert figures(saved) == figures(simulate(game, games=3, seed=1, position=match))
    records = [json.loads(path.read_text()) for path in tmp_path.iterdir()]
    assert len({json.dumps(record["history"][-1]) + str(record["result"]) for record in records}) > 1
    start = {
        key: value for key, value in match.position().items() if key in records[0]["history"][0]["position"]
    }
    assert all(record["history"][0]["position"] | {"random": start["random"]} == start for record in records)
    assert saved["players"] == 3


def test_a_seat_does_not_know_the_order_of_its_deck():
    seats = [{"hand": ["Smithy", "Copper"], "deck": ["Gold"] * 3 + ["Copper"] * 6}, {"hand": ["Gold"] * 3}]
    position = {"supply": {"Province": 1}, "seats": seats, "settings": {"kingdom": "first-game"}}
    shares = [
        simulate("dominion", games=30, seed=1, position=position, seat=seat)["seats"][0]["share"]
        for seat in (None, 0)
    ]
    assert shares[0] == 1
    assert shares[1] < 0.5


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"position": {"game": "troyes"}}, "is for 'troyes'"),
        ({"position": {"ending": "Done."}}, "The match is over"),
        ({"position": {"choices": [[0, "buy Province"]]}}, "Choice 1 of the position fails"),
        ({"position": {}, "seat": 5}, "seat"),
        ({"position": [1]}, "A position is a mapping"),
        ({"seat": 0}, "Give the position too"),
        ({"bots": [3]}, "3 is no bot"),
    ],
)
def test_refusals(arguments, message):
    with pytest.raises(ParlourError, match=message):
        simulate("dominion", games=1, **arguments)


def test_saved_games_are_those_that_were_counted_and_are_never_overwritten(tmp_path):
    run = {"bots": ["big-money", "heuristic"], "games": 6, "seed": 3}
    results = simulate("dominion", save=tmp_path, jobs=2, **run)
    assert figures(results) == figures(simulate("dominion", **run))
    records = [json.loads(path.read_text()) for path in sorted(tmp_path.iterdir())]
    winners = [[each["seats"][seat] for seat in parlour.load(each).result.winners] for each in records]
    assert (len(records), winners.count(["big-money"])) == (6, results["bots"][0]["wins"])
    with pytest.raises(ParlourError, match="holds games of this seed already"):
        simulate("dominion", save=tmp_path, **run)


class Picker:
    def __init__(self, place=0):
        self.place, self.asked = place, 0

    def choose(self, perspective):
        self.asked += 1
        return perspective.decision.options[self.place]


def test_bots_as_objects_and_classes():
    first, last = Picker(0), Picker(-1)
    results = tournament("market", [first, last, parlour.bot("greedy")], games=4, seed=1)
    assert [bot["name"] for bot in results["bots"]] == ["Picker #1", "Picker #2", "greedy"]
    assert first.asked
    assert last.asked
    by_class, by_object = (simulate("market", [bot, "random"], games=4, seed=1) for bot in (Picker, first))
    assert figures(by_class) == figures(by_object)


def test_a_game_without_a_heuristic_is_played_by_greedy(capsys):
    assert simulate("market", games=2)["bots"][0]["name"] == "greedy"
    assert cli.run(["simulate", "market", "--games=2"]) == cli.run(["tournament", "market", "--games=2"]) == 0


def test_several_sweeps_make_a_grid_of_what_each_gives_alone(capsys):
    run = ["simulate", "village-in-a-box", "--games=2", "--seed=1", "--json", "--sweep=Huts.points=1,3"]
    cli.run([*run, "--sweep=Castle.points=4,9", "--sweep=target=8,12"])
    grid = json.loads(capsys.readouterr().out)
    assert len(grid["variants"]) == 8
    assert grid["variants"][5]["label"] == "Huts.points=3, Castle.points=4, target=12"
    assert grid["edited_cards"] == ["Castle", "Huts"]
    cli.run([*run, "--sweep=Castle.points=4,4", "--set=target=12"])
    assert figures(json.loads(capsys.readouterr().out)["variants"][2]) == figures(grid["variants"][5])
    for sweeps, message in ((["target=5,6", "target=7,8"], "twice"), (["target=1..50", "draw=1..9"], "450")):
        with pytest.raises(ParlourError, match=message):
            simulate("village-in-a-box", sweep=sweeps)


def test_a_comparison_leads_with_what_a_designer_asks():
    results = simulate("village-in-a-box", games=16, seed=1, sweep="target=8,20")
    length, *_, seat = comparison.findings(results)
    assert length.startswith("Length: from ")
    assert length.endswith("which is longer beyond chance.")
    assert seat.endswith("which is within chance.")
    titles = [table.title for table in result_tables.readable(results)]
    assert titles[:4] == ["Length", "Scores", "Winning margin", "First seat's wins"]
    assert not any("heuristic" in title for title in titles)
    first, second = results["variants"]
    for key in ("mean_score", "mean_margin"):
        assert second["change"][key]["by"] == pytest.approx(second[key] - first[key])
    assert first["mean_score"] == pytest.approx(sum(bot["mean_score"] for bot in first["bots"]) / 2)
    assert first["mean_uses"] == pytest.approx({card["name"]: card["uses"] / 32 for card in first["cards"]})


def test_a_cards_use_does_not_depend_on_how_games_are_batched():
    from parlour.kernel.game import Setup
    from parlour.kernel.registry import find_game
    from parlour.lab.batches import play_batch
    from parlour.lab.plan import Entrant, deal_kingdom
    from parlour.lab.summary import summary

    plan = deal_kingdom(
        Setup(find_game("dominion"), 2, {"kingdom": "random"}), [Entrant("heuristic")], 1, True
    )
    plans = (plan, plan.changed({"victory_piles": "published"}))
    whole = play_batch(plans, range(4))[0][1]
    parts = sum((play_batch(plans, range(game, game + 1))[0][1] for game in range(4)), Tally())
    assert summary(plan, whole, ["a", "b"], list(whole.cards)) == summary(
        plan, parts, ["a", "b"], list(whole.cards)
    )
