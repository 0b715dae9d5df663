import csv
import io
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest

import parlour as api

FAULTY = """
class Crashing:
    def choose(self, perspective):
        print("thinking")
        if "bid 40" in perspective.decision.options:
            return 1 / 0
        return perspective.decision.options[0]

class Cheating:
    def choose(self, perspective):
        return "bid 99"
"""


def test_the_json_of_the_contract(parlour):
    line = "simulate dominion --bots random,greedy --games 4 --seed 1 --jobs 1 --set kingdom=first-game"
    results = json.loads(parlour(line, "--fixed-seats", "--json").out)
    assert (results["games"], results["unfinished"]) == (4, 0)
    assert results["seconds"] > 0
    assert results["mean_turns"] > 10
    assert [(bot["name"], bot["wins"], bot["ties"], bot["losses"]) for bot in results["bots"]] == [
        ("random", 0, 0, 4),
        ("greedy", 4, 0, 0),
    ]


def test_the_tables_and_the_csv_show_the_same_figures(parlour):
    line = "simulate market --bots greedy,random --games 40 --seed 1"
    bot = json.loads(parlour(line, "--json").out)["bots"][0]
    assert re.search(
        rf"greedy +{bot['wins']} +{bot['ties']} +{bot['losses']} +{bot['share']:.1%}", parlour(line).out
    )
    row = next(csv.DictReader(io.StringIO(parlour(line, "--csv").out)))
    assert (row["name"], int(row["wins"]), row["games"]) == ("greedy", bot["wins"], "40")
    assert float(row["share_low"]) == pytest.approx(bot["interval"][0], abs=1e-4)


def test_a_cards_name_stays_text_everywhere(parlour):
    Path("wares.csv").write_text("name,copies\n=[b]<script>1,3\nBread,3")
    line = "simulate market --bots random --games 10 --set components=. --report page.html"
    assert "=[b]<script>1" in parlour(line).out
    assert "\n'=[b]<script>1," in parlour(line, "--csv", "--cards").out
    assert "<script" not in Path("page.html").read_text(encoding="utf-8")


OF_A_RUN = ["Win rates", "Seat advantage", "Length"]
# The market has a fixed number of rounds, so there is no change in length to draw.
OF_A_SWEEP = [
    "Scores",
    "Winning margin",
    "First seat&#39;s wins",
    "Use of Bread",
    "Wins of greedy",
    "Wins of random",
    "Lengths of games",
]


@pytest.mark.parametrize(
    ("line", "first"),
    [
        ("simulate market", OF_A_RUN),
        ("tournament market", OF_A_RUN),
        ("simulate market --sweep Bread.points=1..3", OF_A_SWEEP),
    ],
)
def test_the_report_has_every_chart_and_needs_nothing_else(parlour, line, first):
    assert parlour(line, "--bots=greedy,random", "--games=20", "--seed=1", "--report=page.html").status == 0
    page = Path("page.html").read_text(encoding="utf-8")
    assert re.findall(r'aria-label="(.*?), as a chart"><svg', page) == [
        *first,
        "Score over time",
        "Income over time",
        "Each card&#39;s use",
        "Win rate with each card",
    ]
    assert not re.search(r"<script|<link|src=|href=|@import", page)


def test_a_report_overwrites_only_a_report(parlour):
    Path("page.html").write_text("my home page")
    assert "not a Parlour report" in parlour("simulate bids --bots random --report page.html").mistake()
    assert Path("page.html").read_text() == "my home page"


def test_a_crash_is_reported_with_its_seed_and_a_record(parlour):
    Path("faulty.py").write_text(FAULTY)
    ran = parlour("simulate bids --bots faulty:Crashing,random --games 60 --seed 5 --json")
    results = json.loads(ran.out)
    (failure,), bot = results["failures"], results["bots"][0]
    assert ran.status == 1
    assert 0 < results["failed"] == 60 - bot["wins"] - bot["ties"] - bot["losses"] < 60
    assert f"seed {failure['seed']}, crashed at faulty.py, line 6: ZeroDivisionError" in ran.err
    match = api.load(json.loads(Path(failure["record"]).read_text()))
    assert "bid 40" in match.perspective(failure["seat"]).decision.options
    assert match.record()["history"][0] == api.new("bids", seed=failure["seed"]).record()["history"][0]


def test_an_illegal_answer_is_reported(parlour):
    Path("faulty.py").write_text(FAULTY)
    ran = parlour("tournament bids --bots faulty:Cheating,random,greedy --games 4 --report page.html")
    assert "8 failed and counted apart" in ran.out
    assert "faulty:Cheating in seat 0" in ran.err
    assert "answered illegally: 'bid 99' is not an option now." in ran.err


@pytest.mark.skipif(os.name == "nt", reason="It signals a process group.")
@pytest.mark.parametrize("jobs", ["1", "2"])
def test_ctrl_c_keeps_what_is_done(tmp_path, jobs):
    (tmp_path / "ticking.py").write_text(
        "class Bot:\n"
        "    def __init__(self):\n"
        "        with open('ticks', 'a') as file: file.write('.')\n"
        "    def choose(self, perspective): return perspective.decision.options[-1]\n"
    )
    line = f"-m parlour simulate dominion --bots ticking:Bot,random --games 1000000 --json --jobs {jobs}"
    with subprocess.Popen(
        [sys.executable, *line.split()],
        cwd=tmp_path,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        start_new_session=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        ticks = tmp_path / "ticks"
        while process.poll() is None and not (ticks.exists() and ticks.stat().st_size > 30):
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        out, err = process.communicate(timeout=60)
    assert (process.returncode, err.count("\n")) == (130, 1), err
    assert 0 < json.loads(out)["games"] < 1000000


def test_a_strategy_among_several_in_a_file_gets_its_cards_and_a_sample_log(parlour):
    Path("all.xml").write_text(
        '<playerCollection><player name="Idle"><buy name="Silver"/></player>'
        '<player name="Hex"><buy name="Province"/><buy name="Witch"/><buy name="Silver"/></player>'
        "</playerCollection>"
    )
    out = parlour("simulate dominion --bots all.xml#Hex,big-money --games 2 --seed 1 --sample").out
    assert re.search("kingdom=.*Witch", out)
    assert "Player 1 (all.xml#Hex) bought Witch." in out


def test_a_strategy_that_names_an_absent_card_is_remarked_on(parlour):
    Path("hex.toml").write_text('buy = ["Province", "Witch", "Silver"]')
    ran = parlour("simulate dominion --bots hex.toml --games 2 --set kingdom=first-game")
    assert (ran.status, ran.err.count("Witch")) == (0, 1)
