"""Events on a server: their tables, the organiser's powers, and crashes."""

import csv
import io
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import pytest
from sqlalchemy import func, select

from parlour.kernel.registry import all_games
from parlour.server.club.events import tables
from parlour.server.club.events.event import Event
from parlour.server.club.events.records import Record
from parlour.server.club.events.report import report_of
from parlour.server.errors import Unavailable
from parlour.server.storage import schema
from tests.server.background import Background
from tests.server.club.members import Member, event_of, play
from tests.server.support import Visitor, eventually, finish, said


def people(server, *names):
    return [Member(server, name) for name in names]


def points(member, event):
    return {row["name"]: row["points"] for row in member.get(f"/events/{event}")["standings"]}


def table_of(member, event):
    return member.get(f"/events/{event}")["your_table"]


def count_tables(server):
    with server.registry.store.transaction() as connection:
        return connection.scalar(select(func.count()).select_from(schema.tables))


def test_a_series_opens_each_table_with_the_events_terms(club):
    ann, bo = people(club, "Ann", "Bo")
    event = event_of(
        ann, [ann, bo], format="series", rounds=2, settings={"rounds": 1}, clock=600, increment=5, rated=True
    )
    for order in (["Ann", "Bo"], ["Bo", "Ann"]):
        table = table_of(ann, event)
        assert "Waiting for you" in bo.lobby()["calls"]
        assert not ann.seat(table).state()["table"]["started"]
        seats = play([ann, bo], table)
        state = seats[0].state()
        assert [seat["name"] for seat in state["table"]["seats"]] == order
        assert [clock["left"] for clock in state["clocks"]] == [600, 600]
        assert seats[0].attempt("reissue", seat=1).status_code == 403
        finish(*seats)
        assert seats[0].get("/record").json()["settings"] == {"rounds": 1}
    report = bo.get(f"/events/{event}")
    assert (report["state"], report["settings"]) == ("over", {"Rounds": "1"})
    assert sum(points(bo, event).values()) == 2 == ann.rating()["games"]


def test_the_organiser_corrects_a_result_and_settles_an_unplayed_table(club):
    host, ann, bo = people(club, "Host", "Ann", "Bo")
    event = event_of(host, [ann, bo], format="series", rounds=2, rated=True)
    play([ann, bo], table_of(ann, event), ann)
    unplayed = table_of(ann, event)
    host.tell(event, "correct", round=1, table=1, places=[2, 1])
    assert points(host, event) == {"Bo": 1, "Ann": 0}
    assert ann.rating()["rating"] > bo.rating()["rating"]
    assert host.tell(event, "correct", round=2, table=1, places=[1, 1])["state"] == "over"
    assert points(host, event) == {"Bo": 1.5, "Ann": 0.5}
    assert ann.seat(unplayed).state()["result"]["reason"] == "The event's organiser gave the result."
    assert (ann.lobby()["calls"], ann.rating()["games"]) == ([], 1)


def test_whoever_is_dropped_forfeits_and_is_paired_no_more(club):
    members = people(club, "Ann", "Bo", "Cy", "Di")
    event = event_of(members[0], members, rounds=2)
    first, second = members[0].get(f"/events/{event}")["rounds"][0]
    gone, winner = (seat["player"] for seat in first["seats"])
    members[0].tell(event, "drop", player=gone)
    assert Visitor(club.url, first["table"]).state()["result"]["reason"] == "The game was forfeited."
    pair = [members[seat["player"] - 1] for seat in second["seats"]]
    play(pair, second["table"], pair[0])
    played, bye = members[0].get(f"/events/{event}")["rounds"][1]
    assert {seat["player"] for seat in played["seats"]} == {winner, second["seats"][0]["player"]}
    assert (bye["decided_by"], bye["seats"][0]["name"]) == ("bye", pair[1].name)


def test_at_a_table_of_three_a_bot_plays_for_one_who_left(club):
    ann, bo, cy = people(club, "Ann", "Bo", "Cy")
    event = event_of(ann, [ann, bo, cy], players=3, format="round-robin")
    seats = play([ann, bo], table_of(ann, event))
    cy.tell(event, "leave")
    assert "Cy left the event. A bot took over the seat." in said(seats[0].state())
    seats[1].do("resign")
    assert points(ann, event) == {"Ann": 1, "Bo": 0.5, "Cy": 0}


@pytest.mark.parametrize("game", all_games(), ids=lambda game: game.id)
def test_every_game_can_have_an_event_at_tables_of_four(server, game):
    members = people(server, "Ann", "Bo", "Cy", "Di")
    event = event_of(members[0], members, game=game.id, players=4, format="round-robin", rated=True)
    seats = play(members, table_of(members[0], event))
    for seat in seats[1:]:
        seat.attempt("resign")
    report = members[0].get(f"/events/{event}")
    assert (report["state"], sum(points(members[0], event).values())) == ("over", 2)
    assert [each.rating(game.id)["games"] for each in members] == [1] * 4


def test_a_deleted_event_waits_for_nobody(club):
    ann, bo = people(club, "Ann", "Bo")
    event = event_of(ann, [ann, bo])
    ann.do("DELETE", f"/events/{event}")
    assert (bo.lobby()["calls"], bo.get("/events")) == ([], [])
    assert bo.attempt("GET", f"/events/{event}").status_code == 404


def test_names_stay_text_in_the_csv_and_the_pages(server):
    names = ["=HYPERLINK(A1)", '<img src=x>, "Bo"']
    first, second = people(server, *names)
    event = event_of(first, [first, second], name="<img src=x>", rated=True)
    pages = [first.page(f"/events/{event}")]
    play([first, second], table_of(first, event), first)

    def rows(name):
        return list(
            csv.reader(
                io.StringIO(first.attempt("GET", f"/events/{event}/{name}").content.decode("utf-8-sig"))
            )
        )

    assert rows("standings.csv") == [
        ["rank", "name", "points", "buchholz", "sonneborn-berger", "wins", "played", "dropped"],
        ["1", f"'{names[0]}", "1", "0", "0", "1", "1", ""],
        ["2", names[1], "0", "1", "0", "0", "1", ""],
    ]
    assert sorted(row[3:5] for row in rows("games.csv")[1:]) == [[f"'{names[0]}", "1"], [names[1], "2"]]
    paths = [
        f"/events/{event}",
        "/club?game=bids",
        "/profile",
        "/profile/settings",
        "/signin",
        f"/players/{first.id}",
    ]
    for text in [page.text for page in pages + [second.page(path) for path in paths]] + [
        first.lobby()["html"]
    ]:
        assert "&lt;img src=x&gt;" in text
        assert "<img src=x" not in text


@pytest.mark.parametrize(
    ("terms", "complaint"),
    [
        ({"name": " "}, "Give the event a name."),
        ({"game": "team-dominion", "format": "series", "rounds": 3}, "A series is for two players"),
        ({"format": "round-robin", "rounds": 3}, "takes no number of rounds"),
        ({"players": 5}, "takes 2 to 3 players"),
        ({"settings": {"round": 3}}, "no setting 'round'"),
        ({"game": "troyes", "settings": {"components": "cards"}}, "must map each file's name to its text"),
        ({"rounds": 21}, "less than or equal to 20"),
    ],
)
def test_an_event_that_could_not_be_played_is_refused(server, terms, complaint):
    answer = Member(server, "Ann").attempt(
        "POST", "/events", {"name": "x", "game": "bids", "format": "swiss", **terms}
    )
    assert answer.status_code == 422
    assert complaint in answer.json()["error"]


def test_tables_are_opened_once_though_the_server_stops_half_way(database, monkeypatch):
    def die(*_):
        raise Unavailable

    async def open_one(*arguments):
        monkeypatch.setattr(tables, "_open", die)
        await opening(*arguments)

    opening = tables._open
    monkeypatch.setattr(tables, "_open", open_one)
    monkeypatch.setattr(tables, "_tick_off", die)
    with Background(database) as server:
        members = people(server, "Ann", "Bo", "Cy", "Di")
        event = event_of(members[0], members)
        assert count_tables(server) == 1
    monkeypatch.undo()
    with Background(database, port=server.port) as server:
        eventually(lambda: all(each.lobby()["calls"] for each in members))
        assert count_tables(server) == 2
        assert len({table_of(each, event) for each in members}) == 2


def test_two_processes_pair_each_round_once(postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Background(database, rate=100_000)) for _ in range(2)]
        members = [Member(servers[number % 2], f"P{number}") for number in range(6)]
        event = event_of(members[0], members, rounds=2)

        def finish_table(table):
            pair = [members[seat["player"] - 1] for seat in table["seats"]]
            eventually(lambda: pair[0].attempt("GET", f"/tables/{table['table']}").is_success)
            play(pair, table["table"], pair[0])
            return [points(each, event) for each in members[:2]]

        for round in range(2):
            with ThreadPoolExecutor(3) as pool:
                list(pool.map(finish_table, members[0].get(f"/events/{event}")["rounds"][round]))
        assert (sum(points(members[1], event).values()), count_tables(servers[0])) == (6, 6)


def test_an_event_of_version_1_opens():
    stored = Path(__file__).with_name("fixtures").joinpath("event-version-1.json").read_text("utf-8")
    report = report_of(Record("e", None, 0, Event.model_validate_json(stored)), "b")
    assert [(row.name, row.points) for row in report.standings] == [("Cy", 1), ("Ann", 0), ("Bo", 0)]
    assert (report.round, report.clock, report.you, report.your_table) == (2, "1 day a move", 2, None)
