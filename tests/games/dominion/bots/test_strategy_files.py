"""Reading strategies: TOML, the language of conditions, and what is said of mistakes."""

import re
from contextlib import redirect_stdout
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import parlour
from parlour.cli import run
from parlour.games.dominion.bots.strategy import descriptions, load_strategy
from parlour.games.dominion.bots.strategy.dead_rules import dead_rules
from parlour.games.dominion.bots.strategy.language import OF_CARDS, PLAIN, read_rule
from parlour.lab import simulate
from tests.games.dominion.bots.seats import answer, strategy
from tests.games.dominion.scenario import Scenario, seat

SMITHY = 'name = "Smithy money"\nbuy = ["Province", "Gold", "Smithy if owned(Smithy) < 1", "Silver"]\n'


def holds(condition):
    """In turn 4, with $5 and two Buys, behind by a Duchy less an Estate."""
    table = Scenario(
        seat("Estate, Smithy", "3 Copper, 2 Silver", in_play="Village, Gold", turns=4),
        seat("Duchy, 2 Gold", ""),
        phase="buy",
        coins=5,
        buys=2,
        supply={"Province": 3, "Moat": 0, "Cellar": 2},
        piles="Moat",
    )
    return answer(table, strategy(f'buy = ["Silver if {condition}"]')) == "buy Silver"


@pytest.mark.parametrize(
    ("term", "value"),
    [
        ("owned(Silver)", 2),
        ("owned(Treasure)", 6),
        ("owned(actions)", 2),
        ("owned(Terminal)", 1),
        ("owned(Splitter)", 1),
        ("owned(King's Court)", 0),
        ("rivals_own(Gold)", 2),
        ("supply(Province)", 3),
        ("supply(Witch)", 0),
        ("hand(Victory)", 1),
        ("in_play(Village)", 1),
        ("resolving(Remodel)", 0),
        ("cards", 9),
        ("rival_cards", 3),
        ("money", 10),
        ("undrawn", 5),
        ("hand_size", 2),
        ("coins", 5),
        ("buys", 2),
        ("actions", 1),
        ("buying", 1),
        ("turn", 4),
        ("players", 2),
        ("score", 1),
        ("rival_score", 3),
        ("lead", -2),
        ("empty_piles", 1),
        ("smallest_pile", 2),
        ("gains_to_end", 3),
        ("1 + 2 * 3 - 4", 3),
        ("(1 + 2) * -3", -9),
        ("7 / 2 / 2", 1.75),
        ("0 / hand(Gold)", 0),
    ],
)
def test_a_term_has_its_value(term, value):
    assert holds(f"{term} == {value}")
    assert not holds(f"{term} != {value}")


@pytest.mark.parametrize(
    ("condition", "expected"),
    [
        ("2 < turn <= 4", True),
        ("2 < turn < 4", False),
        ("turn = 1 and coins = 5 or buys = 2", True),
        ("turn = 1 and (coins = 5 or buys = 2)", False),
        ("not owned(Gold) or not(turn > 3)", False),
        ("NOT Owned(witch) AND Turn ≥ 4", True),
        ("1 / hand(Gold) > 1000", True),
    ],
)
def test_conditions_combine_as_they_read(condition, expected):
    assert holds(condition) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (
            'buy = [\n"Gold", # not "Silver"\n"Smity"]',
            "line 3: There is no card 'Smity'. Did you mean 'Smithy'",
        ),
        ('name = """a\nbuy = "b"\n"""\nbuy = ["Gold",\n"Gold if"]', "line 5: The condition '' stops short"),
        ('buy = ["Gold if owend(Gold) < 1"]', "line 1: .*'owend'. Did you mean 'owned'"),
        ('buy = ["Gold if Gold < 1"]', r"write owned\(Gold\)"),
        ('buy = ["Gold if owned < 1"]', "'owned' needs a card"),
        ('buy = ["Gold if turn(Gold)"]', "'turn' takes no card"),
        ('buy = ["Gold if turn < < 3"]', "makes no sense from '< 3' on"),
        ('buy = ["Gold when turn < 3"]', "'Card if condition'"),
        ('buy = ["Province, Gold"]', "its own quotes"),
        ("buy = [\"Gold if __import__('os')\"]", "line 1"),
        ('buy = []\n\nbuys = ["Gold"]', "line 3: A strategy has no key 'buys'. Did you mean 'buy'"),
        ("\n[rules]\nbuy = []", "line 2: A strategy has no key 'rules'"),
        ("buy = []\nBuy = []", "line 2: 'buy' is given twice"),
        ('name = "x"\nbuy = "Gold"', "line 2: 'buy' is a list"),
        ('buy = []\ncareful = "yes"', "line 2: 'careful' is true or false"),
        ("\nbuy = [Gold]", "line 2: This is not TOML.*in quotes"),
        ('buy = [\n"Gold"\n"Silver"]', "line 3: .*comma"),
        ("\n", "is empty"),
        ("careful = true", "has no buy rules"),
        ("novelty = 1\nformat = 3", "line 2: This file has format 3.*Upgrade"),
        ('buy = []\nstyles = ["Chapel"]', "line 2: A style is written as in"),
        ('buy = []\nstyles = ["Chapel: hard"]', "line 2: There is no style 'hard'"),
        ('format = "1"\nbuy = []', "'format' is a number from 1 to 2"),
        (f'buy = ["Gold if {"(" * 21}1{")" * 21}"]', "20 deep"),
        (f'buy = ["Gold if {"-" * 900}1"]', "100 operations"),
        (f'buy = ["Gold if {"0<(" * 20}1{")<2" * 20}"]', "100 operations"),
        (f'buy = ["Gold if {"1+" * 600}1"]', "1000 characters"),
        ("buy = [" + '"Gold",' * 501 + "]", "500 rules"),
        ("buy = " + "[" * 5000, "nested too deeply"),
        ("#" * 70_000, "limit of 64 KB"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_is_named_with_its_file_and_line(text, message):
    with pytest.raises(parlour.ParlourError, match=f"^mine.toml.*{message}"):
        strategy(text)


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from(["Gold", "if", "(", ")", "not", "or", "<", "-", "/", "0", "owned", "turn", "é"]))
)
def test_any_rule_is_read_or_refused(words):
    try:
        rule = read_rule("Gold if " + " ".join(words))
    except parlour.ParlourError:
        return
    assert rule.condition is not None


@pytest.mark.parametrize(
    "saved",
    [
        SMITHY.encode("utf-8-sig"),
        SMITHY.replace("\n", "\r\n").encode("utf-16"),
        SMITHY.replace(' "', " “").replace('["', "[“").replace('"', "”").encode("cp1252"),
        SMITHY.replace(" = ", "\xa0=\xa0").replace("buy", "Buy").encode(),
        f"```toml\n{SMITHY}```\n".encode(),
    ],
    ids=["marked", "wide", "curly", "pasted", "fenced"],
)
def test_a_file_reads_the_same_however_it_was_saved(tmp_path, saved):
    (tmp_path / "a#1.txt").write_bytes(saved)
    assert load_strategy(str(tmp_path / "a#1.txt")).toml() == strategy(SMITHY).toml()


def test_styles_are_written_in_the_second_format():
    text = 'format = 2\nname = "Thin"\nstyles = ["Chapel: trash hard"]\n\nbuy = [\n    "Chapel",\n]\n'
    assert strategy(text).toml() == text


def test_a_strategy_is_written_as_it_was_read():
    text = (
        'format = 1\nname = "\\"Ünï\\"\\n\\u007f"\ncareful = true\nneeds = ["Moat"]\nplay = "heuristic"\n\n'
        'buy = [\n    "Gold if turn > 2",\n]\n\ntrash = [\n]\n'
    )
    assert strategy(text).toml() == text


@pytest.mark.parametrize(
    ("rules", "dead"),
    [
        (
            ["Gold if owned(Gold) == -6", "Gold if 2 > 3", "Gold if players = 1", "Gold if 40 < cards < 42"],
            [0, 1, 2],
        ),
        (["Gold if turn > 5 and coins > 1 and turn < 3", "Gold if owned(Gold) = 1.5"], [0, 1]),
        (["Gold if turn > 2", "Silver", "Gold if coins > 6 and turn > 2", "Silver if buys > 1"], [2, 3]),
        (["Gold if lead < -6", "Gold if turn > 5 or turn < 3", "Gold if cards < money", "Gold"], []),
    ],
)
def test_rules_that_can_never_fire_are_found(rules, dead):
    assert [
        rule.line for rule, _ in dead_rules([read_rule(*each[::-1]) for each in enumerate(rules)])
    ] == dead


def test_a_card_missing_from_the_kingdom_is_reported_and_the_strategy_plays_on(tmp_path):
    file = tmp_path / "witch.toml"
    file.write_text('buy = ["Province",\n"Witch", "Gold", "Silver"]')
    with pytest.warns(UserWarning, match="witch.toml, line 2: Witch is not in this kingdom"):
        results = simulate(
            "dominion", [str(file), "idle"], games=2, seed=1, settings={"kingdom": "first-game"}
        )
    assert results["bots"][0]["wins"] == 2


def test_the_kingdom_is_built_around_the_cards_named(tmp_path):
    file = tmp_path / "witch.toml"
    file.write_text('buy = ["Colony", "Platinum", "Province", "Witch", "Knights", "Gold", "Silver"]')
    results = simulate("dominion", [str(file), "smithy-money"], games=2, seed=1)
    kingdom = parlour.new("dominion", **results["settings"]).view(None)["supply"]
    assert {"Witch", "Knights", "Smithy", "Colony"} <= set(kingdom)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", [name for name in descriptions() if name != "idle"])
def test_a_shipped_strategy_plays_by_name_and_beats_chance(name):
    assert descriptions()[name]
    assert load_strategy(name.upper().replace("-", " ")) is load_strategy(name)
    assert simulate("dominion", [name, "random"], games=2, seed=1)["bots"][0]["wins"] == 2


def test_what_is_neither_a_name_nor_a_file_is_no_strategy(tmp_path):
    assert load_strategy("nothing") is None
    assert load_strategy(str(tmp_path)) is None
    assert load_strategy("x" * 5000 + "\0#a") is None


def test_a_name_survives_being_printed_in_a_narrow_code_page(tmp_path):
    (tmp_path / "a.toml").write_text('name = "Fuë 🂡"\nbuy = []', encoding="utf-8")
    with (tmp_path / "b.toml").open("w", encoding="ascii") as output, redirect_stdout(output):
        assert run(["strategy", "dominion", str(tmp_path / "a.toml")]) == 0
    assert load_strategy(str(tmp_path / "b.toml")).name == "Fuë 🂡"


def test_the_manual_lists_every_term_and_strategy_and_its_examples_load():
    manual = Path(__file__).parents[4].joinpath("docs", "strategies.md").read_text(encoding="utf-8")
    assert [name for name in (*OF_CARDS, *PLAIN, *descriptions()) if f"`{name}" not in manual] == []
    examples = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    assert examples
    assert all(list(strategy(example).rules()) for example in examples)
