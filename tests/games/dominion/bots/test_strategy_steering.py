"""What a file can say beyond its purchases: its opening, its cards' choices and what goes on the deck."""

import warnings

import pytest

import parlour
from parlour.cli import run
from parlour.games.dominion.bots.strategy.findings import Mistakes
from parlour.games.dominion.bots.strategy.offers import offers_of
from parlour.games.dominion.components.catalogue import CARDS
from parlour.games.dominion.model.pieces import ACTION, TREASURE
from parlour.kernel.inspection import state_of
from tests.games.dominion.bots.seats import answer, answers, assert_honest, strategy
from tests.games.dominion.scenario import Scenario, seat

MONEY = 'buy = ["Province", "Gold", "Silver"]\n'
ENGINE = """format = 2
name = "Steered"
finish = true
opening = ["Nobles / Pawn", "Steward / Silver"]

buy = [
    "Province if coins >= 2 * cost(Province) or supply(Province) < 7",
    "Nobles",
    "Courtyard if deck(Action) + discard(Action) < 3",
    "Pawn if deck_size > discard_size",
    "Silver",
]

topdeck = [
    "Action if actions = 0",
]

choose = [
    "Steward: trash if hand(Estate) >= 2",
    "Nobles: actions if hand(Action) > actions",
]
"""


@pytest.mark.parametrize(
    ("opening", "hands", "bought"),
    [
        ('["Militia", "Village"]', "4/3", ["Militia", "Village"]),
        ('"Village / Militia"', "3/4", ["Village", "Militia"]),
        ('["Village / Village"]', "4/3", ["Village", "Village"]),
        ('["Market / Cellar", "Militia / Village"]', "2/5", ["Cellar", "Market"]),
        ('["Market / Cellar", "Militia / Village"]', "4/3", ["Militia", "Village"]),
        ('["Militia / Village"]', "5/2", ["Silver"]),
        ('["Moat"]', "4/3", ["Silver", "Moat"]),
        ('["Moat"]', "3/4", ["Moat", "Silver"]),
        ('["Smithy"]', "3/4", ["Silver", "Smithy"]),
        ('["Smithy / nothing"]', "3/4", ["Smithy"]),
        ('["Chapel / Silver", "Moat / Moat"]', "4/3", ["Moat", "Moat"]),
    ],
)
def test_it_buys_the_first_opening_that_its_hands_allow(opening, hands, bought):
    match, made = parlour.new("dominion", seed=1, opening=hands), []
    bot = strategy(f"{MONEY}opening = {opening}")(0)
    while state_of(match).zones[0].turns < 3:
        asked = match.pending[0].seat
        made.append((asked, bot.choose(match.perspective(asked))))
        match.choose(*made[-1])
    assert [option[4:] for asked, option in made if asked == 0 and option.startswith("buy ")] == bought


@pytest.mark.parametrize(
    ("hand", "rules", "made"),
    [
        ("Steward, 4 Gold", '"Steward: trash"', ["trash 2"]),
        ("Steward, 4 Curse", '"Steward: trash if hand(Curse) = 0", "Steward: $"', ["take +$2"]),
        ("Steward, 4 Curse", '"steward: +2 cards"', ["take +2 Cards"]),
        ("Pawn, 4 Curse", '"Pawn: buy", "Pawn: coins"', ["take +1 Buy", "take +$1"]),
        ("Nobles, 4 Copper", '"Nobles: actions"', ["take +2 Actions"]),
        ("Nobles, 4 Copper", '"Pawn: action"', ["take +3 Cards"]),
        (
            "Remodel, Gold, Estate",
            '"Remodel: trash Gold", "Remodel: gain Silver"',
            ["trash Gold", "gain Silver"],
        ),
    ],
)
def test_a_rule_takes_one_of_a_cards_options(hand, rules, made):
    table = Scenario(seat(hand, "5 Gold")).choose(f"play {hand.split(',')[0]}")
    assert answers(table, len(made), strategy(f"{MONEY}choose = [{rules}]")) == made


def test_a_rule_can_decline_a_reaction():
    table = Scenario(seat("Militia"), seat("Moat, 4 Copper")).choose("play Militia")
    assert answer(table, strategy(MONEY)) != "done"
    assert answer(table, strategy(f'{MONEY}choose = ["Moat: done"]')) == "done"


@pytest.mark.parametrize("wanted", ["Estate", "Gold", "Village"])
def test_a_rule_says_what_goes_on_the_deck(wanted):
    bot, cards = strategy(f'{MONEY}topdeck = ["Curse", "{wanted}"]'), "Estate, Gold, Village"
    assert answer(Scenario(seat("Courtyard", cards)).choose("play Courtyard"), bot) == f"topdeck {wanted}"
    table = Scenario(seat("Navigator", cards)).choose("play Navigator", "keep all")
    answers(table, 2, bot)
    assert table.known_top()[0] == wanted


@pytest.mark.parametrize(
    "condition",
    [
        "deck(Gold) = 2 and deck_size = 3",
        "discard(Victory) = 3 and discard(Gold) = 0 and discard_size = 4",
        "gains = 0 and gained(Action) = 0",
        "cost(Province) = 7 and cost(Action) = 1",
    ],
)
def test_terms(condition):
    table = Scenario(seat("Bridge", "2 Gold, Estate", discard=["Estate", "Duchy", "Duchy", "Copper"]))
    table.choose("play Bridge")
    assert answer(table, strategy(f'buy = ["Curse if {condition}"]')) == "buy Curse"
    assert answer(table, strategy(f'buy = ["Curse if not ({condition})"]')) == "end turn"
    assert strategy(f'buy = ["Curse if {condition}"]').toml().startswith("format = 2")


@pytest.mark.parametrize(("switch", "bought"), [("", "Silver"), ("finish = true", "Estate")])
def test_it_empties_the_last_pile_for_a_win_if_told_to(switch, bought):
    supply = {"Curse": 0, "Copper": 0, "Estate": 1}
    table = Scenario(seat("Duchy", turns=9), seat(turns=9), phase="buy", coins=4, supply=supply)
    assert answer(table, strategy(MONEY + switch)) == f"buy {bought}"


def test_a_file_of_format_2_reads_back_and_sees_no_secret():
    assert strategy(ENGINE).toml() == ENGINE
    kingdom = "random with Steward, Nobles, Pawn, Courtyard"
    assert_honest(parlour.new("dominion", seed=3, kingdom=kingdom, turn_limit=14), strategy(ENGINE)(0))


def test_rules_that_cannot_work_get_warnings_on_loading(tmp_path):
    rules = [
        "Steward: draw",
        "Steward: cards",
        "Steward: card if turn > 2",
        "Smithy: cards",
        "Mine: Platinum",
    ]
    lines = "".join(f'"{rule}",\n' for rule in rules)
    (tmp_path / "a.toml").write_text(f'{MONEY}opening = "Gold / Moat"\nchoose = [\n{lines}]')
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always")
        parlour.bot(tmp_path / "a.toml")
    told = sorted(str(each.message).split("a.toml, ")[1] for each in caught)
    assert [each[:6] for each in told] == ["line 2", "line 4", "line 6", "line 7"]
    assert "no option 'draw', but such as take +2 Cards, take +$2, trash 2" in told[1]


def test_a_bad_file_is_refused_on_loading(tmp_path):
    (tmp_path / "a.toml").write_text('buy = ["Smithee"]')
    with pytest.raises(parlour.ParlourError, match="line 1: There is no card 'Smithee'"):
        parlour.bot(tmp_path / "a.toml")


def test_any_card_can_be_tried_for_its_options(monkeypatch):
    monkeypatch.setattr("parlour.games.dominion.bots.strategy.offers._PLAYS", 1)
    cards = [card for card in CARDS.values() if card.has(ACTION | TREASURE) and not card.mixed]
    assert sum(bool(offers_of.__wrapped__(card)) for card in cards) > 60


def test_every_mistake_is_found_with_its_line():
    text = (
        'buy = [\n"Smithee",\n"Gold",\n"Gold if tern > 2"]\nchoose = ["Steward"]\nopening = "Action"\nbye = 1'
    )
    with pytest.raises(Mistakes, match=r"mine.toml, line 2: There is no card 'Smithee'") as caught:
        strategy(text)
    assert [finding.line for finding in caught.value.findings] == [2, 4, 5, 6, 7]


def test_the_command_gives_any_strategy_an_opening(capsys):
    assert run(["strategy", "dominion", "big-money", "--opening", "silver/militia"]) == 0
    assert 'opening = ["Militia / Silver"]' in capsys.readouterr().out
