"""Studies through their JSON routes, in real workers."""

import json
from io import BytesIO

import pytest
from openpyxl import load_workbook

import parlour
from parlour.components.setting import components_of
from parlour.games.dominion.bots.strategy.language import OF_CARDS, PLAIN
from parlour.games.dominion.study import editing
from parlour.kernel.registry import find_game
from parlour.server import limits as server_limits
from parlour.server.study import limits
from tests.server.background import Background
from tests.server.study.support import MONEY, a_missed_win, begun, post, report_when, studied
from tests.server.support import WEB, Visitor

VILLAGE = "village-in-a-box"
ENDLESS = {"game": "dominion", "text": MONEY, "games": limits.GAMES, "seconds": limits.SECONDS}


@pytest.fixture(autouse=True)
def fresh_allowance(server):
    server.app.state.studies._starts._buckets.clear()


def test_a_replay_shows_the_win_that_was_missed(server):
    table = server.open(a_missed_win()).id
    found = studied(server, "position", table=table, at=0, seat=1, seconds=1)["result"]
    assert (found["seat"], found["played"]) == (0, "end actions")
    assert found["forced_win"][:3] == ["play Remodel", "trash Gold", "gain Province"]
    assert found["options"][0]["option"] == "play Remodel"
    assert all(row["interval"][0] <= row["share"] <= row["interval"][1] for row in found["options"])
    assert "has only" in post(server, "position", table=table, at=999).json()["error"]
    assert post(server, "position", table=table, at=0, seat=2).status_code == 422


def test_a_match_in_play_is_analysed_for_nobody(server):
    table = server.open(parlour.new("dominion", seed=1))
    for token in (None, table.host, *table.tokens):
        assert post(server, "position", token, table=table.id, at=0).status_code == 403
    assert WEB.get(f"{server.url}/study/table/{table.id}").status_code == 403


def test_an_unfinished_record_is_analysed_for_its_opener_alone(server):
    record = json.dumps(parlour.new(VILLAGE, seed=1).record())
    opened = WEB.post(f"{server.url}/open", files={"record": ("game.json", record)}).json()
    wanted = {"table": opened["id"], "at": 0, "seconds": 0.1}
    assert post(server, "position", **wanted).status_code == 403
    found = studied(server, "position", token=opened["token"], **wanted)["result"]
    assert found["options"]
    assert found["played"] is None


def test_a_kingdom_has_openings_a_plan_that_plays_and_winning_decks(server):
    dear = "Smithy, Market, Mine, Witch, Festival, Laboratory, Library, Council Room, Adventurer, Artisan"
    settings = {"kingdom": dear, "opening": "5/2", "goal": 1, "turn_limit": 12}
    report = studied(server, "kingdom", game="dominion", settings=settings, seconds=0.1, seed=1)
    found, page = report["result"], report["parts"]["findings"]
    assert {row["hands"] for row in found["openings"]} == {"5/2"}
    assert found["plan"]["summary"] in page
    assert all(f'data-zoomed="{row["card"]}"' in page for row in found["decks"]["cards"])
    assert post(server, "strategy/check", game="dominion", text=found["plan"]["strategy"]).json()["name"]


def test_after_a_game_the_kingdom_is_the_one_that_was_dealt(server):
    match = parlour.new("dominion", seed=5, kingdom="random from Base 2", turn_limit=1)
    while match.pending:
        match.choose(match.pending[0].seat, match.pending[0].options[-1])
    landed = WEB.get(f"{server.url}/study/table/{server.open(match).id}", follow_redirects=True)
    assert set(landed.url.params["set-kingdom"].split(", ")) == set(match.view(None)["kingdom"])


def test_mistakes_and_warnings_have_their_lines(server):
    text = 'buy = [\n  "Provence",\n  "Gold",\n  "Silver if",\n]'
    found = post(server, "strategy/check", game="dominion", text=text).json()
    assert [each["line"] for each in found["mistakes"]] == [2, 4]
    assert "line 2" in post(server, "strategy", game="dominion", text=text).json()["error"]
    found = post(server, "strategy/check", game="dominion", text='buy = [\n"Gold",\n"Gold",\n]').json()
    assert (found["mistakes"], [each["line"] for each in found["warnings"]]) == ([], [3])


def test_a_run_counts_every_game_and_keeps_a_sample_whose_name_stays_text(server):
    text = MONEY.replace("Money", "<i>Mine</i>")
    report = studied(server, "strategy", game="dominion", text=text, bot="idle", players=3, games=6)
    own, rival = report["result"]["bots"]
    assert (own["name"], own["wins"], rival["losses"]) == ("<i>Mine</i>", 6, 12)
    assert all("&lt;i&gt;Mine" in html and "<i>Mine" not in html for html in report["parts"].values())
    sample = Visitor(server.url, post(server, f"{report['id']}/sample").json()["id"]).state()
    assert sample["result"]["winners"] == [0]
    assert [seat["name"] for seat in sample["table"]["seats"]] == ["<i>Mine</i>", "idle 1", "idle 2"]


def test_the_kingdom_has_the_cards_of_both_sides_and_one_can_play_against_it(server):
    wanted = {"game": "dominion", "text": MONEY.replace("Silver", "Bazaar"), "bot": "witch-money"}
    seat = post(server, "strategy/play", **wanted, name="Me").json()
    state = Visitor(server.url, seat["id"], seat["token"]).state()
    assert {"Bazaar", "Witch"} <= set(state["view"]["kingdom"])
    assert {(each["name"], each["bot"]) for each in state["table"]["seats"]} == {
        ("Me", None),
        ("Money", "strategy"),
    }


def test_no_text_names_a_file_or_a_class(server, tmp_path):
    (file := tmp_path / "mine.toml").write_text(MONEY)
    for name in (str(file), "parlour.bots.chance:RandomBot"):
        for path in ("strategy", "strategy/check", "strategy/play"):
            assert (
                "offers no bot" in post(server, path, game="dominion", text=MONEY, bot=name).json()["error"]
            )
        assert post(server, "strategy/check", game="dominion", text=name).json()["mistakes"]
    assert post(server, "components", game=VILLAGE, files=str(tmp_path)).status_code == 422


def test_stopping_keeps_the_games_so_far_and_an_address_has_few_places(server):
    running = begun(server, "strategy", **ENDLESS)
    seen = report_when(running, lambda report: report["result"] and report["result"]["games"])
    others = [begun(server, "strategy", **ENDLESS) for _ in range(limits.OPEN_EACH - 1)]
    assert post(server, "strategy", **ENDLESS).status_code == 429
    assert {WEB.delete(other).json()["state"] for other in others} == {"stopped"}
    stopped = WEB.delete(running).json()
    assert stopped["state"] == "stopped"
    assert seen["result"]["games"] <= stopped["result"]["games"] < limits.GAMES
    assert WEB.delete(running).json() == stopped


def test_the_queue_is_bounded_for_all_addresses_together(server):
    def ask(number):
        wanted, proxied = {"game": "dominion"}, {"x-forwarded-for": f"192.0.2.{number}"}
        return WEB.post(f"{server.url}/api/v1/studies/kingdom", json=wanted, headers=proxied)

    queue = [ask(number).json() for number in range(limits.OPEN)]
    refused = ask(99)
    for each in reversed(queue):
        WEB.delete(f"{server.url}/api/v1/studies/{each['id']}")
    assert (queue[-1]["state"], queue[-1]["ahead"]) == ("waiting", limits.OPEN - 1)
    assert (refused.status_code, "to do already" in refused.text) == (429, True)


@pytest.mark.parametrize(
    ("path", "wanted", "status", "cause"),
    [
        ("kingdom", {"game": "team-dominion"}, 404, "no kingdoms"),
        ("kingdom", {"game": "troyes"}, 404, "no kingdoms"),
        ("kingdom", {"game": "dominion", "settings": {"kingdom": "Smithie"}}, 422, "Smithie"),
        ("kingdom", {"game": "dominion", "seconds": limits.SECONDS + 1}, 422, "seconds"),
        ("kingdom", {"game": "dominion", "players": 9}, 422, "players"),
        ("strategy", {**ENDLESS, "games": limits.GAMES + 1}, 422, "games"),
        ("strategy/check", {"game": "dominion", "text": "#" * (server_limits.STRATEGY + 1)}, 422, "256"),
        ("strategy/check", {"game": "dominion", "text": "#" * limits.REQUEST}, 413, "request"),
        ("components", {"game": VILLAGE, "files": {}}, 422, "Change something"),
        ("components", {"game": VILLAGE}, 422, "either"),
        ("components", {"game": "dominion", "files": {}}, 422, "components"),
        ("unknown/sample", {}, 404, "no longer"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_request_is_refused_with_its_cause(server, path, wanted, status, cause):
    answer = post(server, path, **wanted)
    assert (answer.status_code, cause in answer.json()["error"]) == (status, True)


def test_edited_components_are_set_beside_the_shipped_ones(server):
    files = components_of(find_game(VILLAGE)).read(None).sheets.with_cells([("Field", "points", "9")])
    report = studied(server, "components", game=VILLAGE, files=files, games=12, seed=1)
    shipped, edited = report["result"]["variants"]
    assert report["result"]["changes"] == ["Field: points is 9, was 0"]
    assert edited["mean_turns"] < shipped["mean_turns"]
    assert "Shorter" in report["parts"]["figures"]


def test_a_set_downloads_as_a_workbook_that_loads_again(server):
    own = {"version": 1, "game": "troyes", "name": "=My box", "sheets": {}}
    data = WEB.post(f"{server.url}/new/troyes/box/files?workbook=true", json=own).content
    assert all(
        cell.data_type != "f" for sheet in load_workbook(BytesIO(data)) for row in sheet for cell in row
    )
    loaded = WEB.post(f"{server.url}/new/troyes/box/load", files={"files": ("box.xlsx", data)}).json()
    assert loaded["name"] == "=My box"
    assert set(loaded["sheets"]) == {sheet.file for sheet in components_of(find_game("troyes")).sheets}


def test_every_route_needs_the_password(sqlite):
    with Background(sqlite, password="open sesame") as locked:
        paths = WEB.get(f"{locked.url}/openapi.json", headers={"parlour-password": "open sesame"}).json()[
            "paths"
        ]
        routes = [(method, path) for path in paths if "/studies" in path for method in paths[path]]
        assert len(routes) == 9
        pages = ("dominion", "dominion/strategy", "troyes/changes", "table/any")
        for method, path in [*routes, *(("get", f"/study/{page}") for page in pages)]:
            assert WEB.request(method, locked.url + path).status_code == 401, path


def test_conditions_are_put_in_words_and_only_real_terms_are_offered():
    terms = {*PLAIN, *(f"{name}(X)" for name in OF_CARDS)}
    assert terms >= {*editing.TERMS, *editing.TRUTHS}
    (rule,) = editing.outline('buy = ["Gold if not (owned(Throne Room)>=2) and turn = 3"]')["lists"][0][
        "rules"
    ]
    assert rule["when"] == "it is not true that (my number of Throne Room is at least 2) and the turn is 3"
