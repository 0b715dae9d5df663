"""Files that people bring to the lobby."""

import json

import pytest

import parlour
from tests.server.background import Background
from tests.server.support import WEB, created, entering, eventually, from_the_lobby, said

COLLECTION = """<playerCollection>
  <player name="Plain"><buy name="Silver"/></player>
  <player name="Wharf/Curse"><buy name="Wharf"/><buy name="Curse"/></player>
</playerCollection>"""


def against(server, **fields):
    files = {"strategy-1": ("bots.xml", COLLECTION)}
    return from_the_lobby(server, "dominion", files, seat_0="here", seat_1="strategy", first=1, **fields)


def test_one_strategy_of_a_collection_is_named_and_its_warnings_show_no_path(server):
    assert against(server).json()["error"] == "The strategy holds 2 strategies. Name one, as in 'Plain'."
    assert "Did you mean 'Plain'" in against(server, part_1="Plian").json()["error"]
    me = entering(server, against(server, part_1="Wharf/Curse"))
    me.do("pace", pace="instant")
    eventually(lambda: "Wharf/Curse bought Curse" in said(me.state()))
    assert any(line.startswith("Wharf/Curse, line 3: Wharf is not in") for line in me.state()["log"])


def test_a_hosts_strategy_gets_its_cards_or_a_warning_without_its_path(sqlite, tmp_path):
    (tmp_path / "secret.toml").write_text('buy = ["Wharf"]', encoding="utf-8")
    with Background(sqlite, bots={"Sailor": str(tmp_path / "secret.toml")}) as server:
        suited, *_ = created(server, "dominion", bots=["sailor"])
        assert "Wharf" in str(suited.state()["view"]["supply"])
        warned, *_ = created(server, "dominion", bots=["sailor"], settings={"kingdom": "first-game"})
        assert (
            "Sailor, line 1: Wharf is not in this kingdom, so its rules do nothing." in warned.state()["log"]
        )


def edited(server, game, file, old):
    """A downloaded sheet with one name changed, as a spreadsheet in another country saves it."""
    text = WEB.get(f"{server.url}/new/{game}/{file}").content.decode("utf-8-sig")
    assert old in text
    return text.replace(old, "<b>Изба</b>").replace(";", "").replace(",", ";").encode("utf-16")


@pytest.mark.parametrize(
    ("game", "file", "saved_as", "old"),
    [
        ("village-in-a-box", "cards.csv", "Our deck.csv", "Forest"),
        ("troyes", "activities.csv", "activities (1).csv", "Artisan"),
        ("rurik", "leaders.csv", "Copy of Leaders - Sheet1.csv", "Agatha"),
    ],
)
def test_edited_components_play_and_stay_in_the_record(server, game, file, saved_as, old):
    files = {"set-components": (saved_as, edited(server, game, file, old))}
    me = entering(server, from_the_lobby(server, game, files, seat_0="here", seat_1="bot:heuristic"))
    me.do("pace", pace="instant")
    me.do("resign")
    eventually(lambda: me.state()["result"], seconds=90)
    record = me.get("/record").json()
    assert "<b>Изба</b>" in record["settings"]["components"][file]
    assert parlour.load(record).result.finished
    assert "<b>Изба" not in WEB.get(f"{server.url}/t/{me.table}/moment?at=9999&seat=0").text


@pytest.mark.parametrize(
    ("names", "cause"),
    [
        (["events.csv", "events (1).csv"], "Two of the files stand for events.csv"),
        (["mine.csv"], "not one of this game's component files"),
        (["events and buildings.csv"], "not one of this game's component files"),
    ],
)
def test_a_sheet_is_never_guessed_or_dropped(server, names, cause):
    text = edited(server, "troyes", "events.csv", "Brigands")
    files = [("set-components", (name, text)) for name in names]
    assert cause in from_the_lobby(server, "troyes", files).json()["error"]


def test_a_large_record_is_read_and_refused_as_a_small_one_is(server):
    record = json.dumps(parlour.new("dominion", seed=1).record())

    def answers(text, padding):
        padding = " " * padding
        opened = WEB.post(f"{server.url}/open", files={"record": ("match.json", text + padding)})
        posted = WEB.post(f"{server.url}/api/v1/tables", content=f'{{"record": {text}}}{padding}')
        return [(each.status_code, each.json().get("error")) for each in (opened, posted)]

    assert answers(record, 2**20) == [(200, None), (201, None)]
    assert answers("[NaN]", 2**20) == answers("[NaN]", 0)
