import gzip
import json
from pathlib import Path

import pytest

import parlour as api
from parlour.cli.save_file import SaveFile
from parlour.cli.terminal_match import options_meant
from parlour.cli.transcript import Transcript
from parlour.kernel.records.write import sealed

SAVED = Path("match.json")
TO_THE_END = "1\n" * 60


def saved(path=SAVED):
    return api.load(json.loads(path.read_text()))


@pytest.fixture
def play(parlour):
    """Starts a match in which Ann holds the highest cards."""
    Path("start.toml").write_text('game = "bids"\nhands = [[38, 39, 40], [4, 5, 6]]')
    line = "play --position start.toml --seed 1 --save match.json --seats"
    return lambda typing, seats="human:Ann,random": parlour(line, seats, typing=typing)


def test_a_whole_match(play):
    ran = play(TO_THE_END)
    assert ran.status == 0
    assert "Ann bid the 38." in ran.out
    assert "The last round is over." in ran.out
    assert saved().result.finished


def test_the_other_seats_secrets_stay_off_the_screen(play):
    out = play(TO_THE_END).out
    assert "Player 2 (random) made a bid." in out
    assert "(random) bid the" not in out
    assert "(random) drew the" not in out


def test_a_match_resumes_with_the_same_people(parlour, play):
    play("40\nbid 40\nquit\n")
    assert saved().pending[0].kind == "reward"
    assert "Ann chose to cash." in parlour("play --resume match.json", typing=TO_THE_END).out
    assert saved().result.finished


def test_taking_back(play):
    out = play("bid 40\nundo\ncash\nundo\npledge\n").out
    assert "nothing to take back" in out
    assert "Taken back." in out
    assert [line for line in saved().log(0) if "chose" in line] == ["Player 1 chose to pledge."]


def test_a_slip_is_explained_and_asked_again(play):
    out = play("\n9\nbid\nbid 400\n[/red]\nhelp\n²\n").out
    assert "Type a number from 1 to 3" in out
    assert "Which of these?" in out
    assert "'bid 400' is not an option now. Did you mean 'bid 40'?" in out
    assert "'[/red]' is not an option now." in out
    assert saved().view(0)["bid"] is None


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("2", ["buy Mine"]),
        ("BUY MINE", ["buy Mine"]),
        ("mine", ["buy Mine"]),
        ("min", ["buy Mining Village", "buy Mine"]),
        ("village", ["buy Mining Village", "buy Village"]),
        ("buy village", ["buy Village"]),
        ("b m v", ["buy Mining Village"]),
        ("0", []),
    ],
)
def test_what_typing_means(typed, meant):
    assert options_meant(typed, ["buy Mining Village", "buy Mine", "buy Village"]) == meant


def test_a_shared_keyboard_shows_a_hand_only_after_it_is_passed(play):
    before, anns, bos = play("\nbid 40\n\n", seats="human:Ann,human:Bo").out.split("Pass the keyboard to")
    assert "38" not in before + bos
    assert "bid 38" in anns
    assert "bid 5" in bos
    assert "bid 5" not in anns


def test_names_are_neither_markup_nor_escapes(play):
    out = play("1\n", seats="human:[red]:smile:\x1b[2J,random").out
    assert "[red]:smile:\ufffd[2J bid the 38." in out
    assert "\x1b" not in out


def test_saving_never_overwrites_another_file(play):
    SAVED.write_text("my thesis")
    assert "exists already" in play("").mistake()
    assert SAVED.read_text() == "my thesis"


def test_a_file_changed_meanwhile_is_left_alone(parlour):
    match, file = api.new("bids", seed=1), SaveFile.create(SAVED)
    file.save(Transcript(match, []), ["human", "human"])
    SAVED.write_text("another sitting's moves")
    file.save(Transcript(match, []), ["human", "human"])
    assert SAVED.read_text() == "another sitting's moves"
    assert saved(Path("match-2.json")).record() == match.record()


def test_moves_that_todays_rules_refuse_are_not_overwritten(parlour, play):
    play("bid 40\ncash\n")
    record = json.loads(SAVED.read_text())
    record["history"][-1]["option"] = "steal"
    SAVED.write_text(text := json.dumps(sealed(record)))
    assert "today's rules refuse" in parlour("play --resume match.json").err
    assert SAVED.read_text() == text
    assert Path("match-2.json").exists()


def test_a_saved_file_cannot_choose_code_to_run(parlour, play):
    play("")
    Path("planted.py").write_text("open('ran', 'w').close()")
    SAVED.write_text(json.dumps({**json.loads(SAVED.read_text()), "seats": ["human", "planted:Bot"]}))
    assert "only loaded when you name it" in parlour("play --resume match.json").mistake()
    assert not Path("ran").exists()


def test_replay_through_each_seats_eyes(parlour, play):
    play(TO_THE_END)
    assert "bid the" not in parlour("replay match.json").out
    assert "Ann bid the 38." in parlour("replay match.json --seat 0").out
    assert "Ann made a bid." in parlour("replay match.json --seat 1").out
    assert "Round 2" not in parlour("replay match.json --at 2").out
    assert "Choose from 0 to 1" in parlour("replay match.json --seat 2").mistake()


def test_replay_tells_who_left_and_how_the_teams_stand(parlour):
    record = Path(__file__).parents[1] / "kernel" / "fixtures" / "record-version-2.json.gz"
    SAVED.write_bytes(gzip.decompress(record.read_bytes()))
    shown = " ".join(parlour("replay match.json").out.split())
    assert "Points Ann Cy Bo Di" in shown
    assert "Total 6 24 9 1 Team A (Ann and Cy): 6 Team B (Bo and Di): 9 The best single score" in shown
    assert shown.endswith("Cy resigned. The Province pile ran out. Bo and Di won.")


def test_verify_says_where_the_rules_differ(parlour, play):
    play(TO_THE_END)
    assert parlour("replay match.json --verify").status == 0
    record = json.loads(SAVED.read_text())
    record["history"][1]["option"] = "bid 99"
    SAVED.write_text(json.dumps(sealed(record)))
    ran = parlour("replay match.json --verify")
    assert (ran.status, "Choice 1, 'bid 99' by seat 1, is no longer legal." in ran.out) == (1, True)


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda text: text[:-200], "truncated"),
        (lambda text: text.replace("bid 38", "bid 39"), "edited"),
        (lambda text: text.replace('"version": 1', '"version": 99', 1), "newer Parlour"),
        (lambda text: "[]", "not a Parlour record"),
    ],
)
def test_a_damaged_record_gets_its_cause(parlour, play, damage, cause):
    play(TO_THE_END)
    SAVED.write_text(damage(SAVED.read_text()))
    assert cause in parlour("replay match.json").mistake()
    assert cause in parlour("play --resume match.json").mistake()


@pytest.mark.filterwarnings("ignore:The game")
def test_every_installed_game_can_be_played(parlour):
    from parlour.kernel.registry import all_games

    for game in all_games():
        ran = parlour("play --seed 1 --bots random", game.id, typing="\n1\ny\n" * 4)
        assert (ran.status, ran.err) == (0, "")
        assert ran.out.count("or: ") > 1
