"""Which games are rated, what they do to ratings, and that each counts once."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from openskill.models import BradleyTerryFull

import parlour
from parlour.components.setting import components_of
from parlour.kernel.registry import find_game
from parlour.kernel.roster import Departure, Roster
from parlour.server.club.placing import placing_of
from parlour.server.club.rating import NEWCOMER, rated, shown
from parlour.server.errors import Unavailable
from parlour.server.storage import club_queue, club_ratings
from tests.server.background import Background
from tests.server.club.members import Member, at_a_table
from tests.server.support import WEB, entering, from_the_lobby, post_table, said, screen


def placed(game, scores, winners, left=()):
    roster = Roster(left=tuple(Departure(seat, "resigned", 0) for seat in left))
    return placing_of(find_game(game), {"scores": scores, "winners": winners}, roster)


def gains(placing, players="abcd"):
    seats = list(players[: len(placing.places)])
    after = rated(placing, seats, {})
    return [shown(after[each].mu) - 1500 for each in seats]


@pytest.mark.parametrize(
    ("game", "scores", "winners", "left", "places", "expected"),
    [
        ("troyes", [30, 20], [0], [], [1, 2], [79, -79]),
        ("troyes", [30, 30], [0, 1], [], [1, 1], [0, 0]),
        ("dominion", [30, 30], [1], [], [2, 1], [-79, 79]),
        ("troyes", [10, 30, 20], [1], [], [3, 1, 2], [-158, 158, 0]),
        ("troyes", [30, 30, 20], [0, 1], [], [1, 1, 3], [79, 79, -158]),
        ("troyes", [30, 20, 20], [0], [], [1, 2, 2], [158, -79, -79]),
        ("troyes", [40, 30, 2, 1], [2], [0, 1], [4, 3, 1, 2], [-237, -79, 237, 79]),
        ("team-dominion", [40, 30, 1, 30], [0, 2], [], [1, 2, 1, 2], [59, -59, 59, -59]),
        ("team-dominion", [40, 30, 1, 30], [0], [2], [1, 2, 3, 2], [59, -59, -59, -59]),
    ],
)
def test_places_and_what_they_do_to_newcomers(game, scores, winners, left, places, expected):
    placing = placed(game, scores, winners, left)
    assert (placing.places, gains(placing)) == (places, expected)


def test_a_bot_in_two_seats_is_one_player_with_one_more_game():
    after = rated(placed("troyes", [30, 20, 10], [0]), ["a", "bot:x", "bot:x"], {})
    assert (shown(after["bot:x"].mu), after["bot:x"].games) == (1500 - 79, 1)


def test_ratings_follow_openskill_from_game_to_game(club):
    ann, bo, model = Member(club, "Ann"), Member(club, "Bo"), BradleyTerryFull()
    expected = [[model.rating()], [model.rating()]]
    for loser in (1, 1, 0):
        seats = at_a_table(club, ann, bo, rated=True)
        assert ann.get(f"/tables/{seats[0].table}/terms")["rated"]
        seats[loser].do("resign")
        expected = model.rate(expected, ranks=[1 + (seat == loser) for seat in range(2)])
    assert [each.rating()["rating"] for each in (ann, bo)] == [shown(team[0].mu) for team in expected]
    assert (ann.rating()["games"], ann.rating()["provisional"]) == (3, True)
    assert ann.history()[0]["rating"]["after"] == ann.rating()["rating"]
    leaders = [each["player"]["id"] for each in ann.get("/ratings/bids")]
    assert leaders.index(ann.id) < leaders.index(bo.id)

    again = seats[0].do("rematch")["rematch"]
    ann.seat(again).do("resign")
    assert bo.rating()["games"] == 4


def test_a_built_in_bot_is_rated_too(sqlite):
    with Background(sqlite) as server:
        ann = Member(server, "Ann")
        at_a_table(server, ann, bots=["random"], rated=True)[0].do("resign")
        listed = [(each["player"]["name"], each["rating"]) for each in ann.get("/ratings/bids")]
    assert listed == [("Random bot", 1579), ("Ann", 1421)]


def test_what_cannot_be_rated_is_refused_beforehand(server):
    cards = components_of(find_game("village-in-a-box")).read(None).texts["cards.csv"]
    edited = {"components": {"cards.csv": cards.replace("\nHuts,", "\nHuts,1", 1)}}
    strategy = next(iter(find_game("dominion").strategies()))
    refusals = {
        "it began from a record": post_table(server, record=parlour.new("bids").record(), rated=True),
        "its components are edited": post_table(server, game="village-in-a-box", settings=edited, rated=True),
        "only the built-in bots have ratings": post_table(
            server, game="dominion", bots=[strategy], rated=True
        ),
        "players share a screen": from_the_lobby(server, seat_0="here", seat_1="here", rated="on"),
    }
    for why, answer in refusals.items():
        assert answer.json() == {"error": f"This table cannot be rated: {why}."}
    assert post_table(
        server, game="village-in-a-box", settings={"components": {"cards.csv": cards}}, rated=True
    ).is_success


def hint(own, other, ann):
    decision = own.state()["decision"]["id"]
    WEB.post(f"{own.url}/t/{own.table}/hint?decision={decision}", headers=own.headers).raise_for_status()
    assert "not rated" in said(own.state())


def undo(own, other, ann):
    assert "The game is then not rated" in screen(own)["menu"]
    own.move()
    own.do("undo")
    assert "would then not be rated" in screen(other)["notices"]
    other.do("consent", agree=True)


def abandon(own, other, ann):
    own.do("abandon")
    other.do("abandon")


def both_seats(own, other, ann):
    ann.adopt(other)


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (hint, "a hint was asked for"),
        (undo, "a move was undone"),
        (abandon, "it was not played to the end"),
        (both_seats, "one player holds several seats"),
    ],
)
def test_a_rated_game_can_stop_being_so_and_says_why(server, spoil, why):
    ann = Member(server, "Ann")
    own, other, _ = at_a_table(server, ann, rated=True, bots=["random"] if spoil is hint else None)
    spoil(own, other, ann)
    terms = ann.get(f"/tables/{own.table}/terms")
    assert (terms["rated"], terms["why_not"]) == (False, why)
    own.attempt("resign")
    assert ann.history()
    assert ann.rating() is None


def test_a_take_back_keeps_the_rating_and_the_host_cannot_meddle(server):
    ann = Member(server, "Ann")
    host = entering(server, from_the_lobby(server, seat_0="here", first=0, rated="on"))
    other = host.holding(host.holding(None).do("join")["token"])
    ann.adopt(host)
    assert "This game is rated" in screen(other)["stage"]
    host.do("start")
    host.move()
    host.do("take-back")
    assert {host.attempt(do, seat=1).status_code for do in ("bot", "remove", "reissue")} == {403}
    other.do("resign")
    assert ann.rating()["rating"] == 1579


def test_a_result_counts_once_though_its_counting_is_cut_short_and_repeated(database, monkeypatch):
    def die_after(connection, *arguments):
        record(connection, *arguments)
        deaths.append(1)
        raise Unavailable

    record, deaths = club_ratings.record, []
    with monkeypatch.context() as patch, Background(database) as server:
        ann, bo = Member(server, "Ann"), Member(server, "Bo")
        own, other, _ = at_a_table(server, ann, bo, rated=True)
        patch.setattr(club_ratings, "record", die_after)
        other.do("resign")
        assert ann.rating() is None
        assert deaths
    with Background(database, port=server.port) as server:
        assert ann.rating()["games"] == 1
        other.do("rename", name="Boris")
        server.call(server.app.state.club.write(club_queue.enqueue, [own.table]))
        assert (ann.rating()["games"], ann.rating()["rating"], bo.rating()["rating"]) == (1, 1579, 1421)


def test_two_processes_count_each_result_once(postgres):
    database = postgres.new_database()
    with ExitStack() as stack:
        servers = [stack.enter_context(Background(database, rate=100_000)) for _ in range(2)]
        ann, bo = Member(servers[0], "Ann"), Member(servers[1], "Bo")
        losers = [at_a_table(servers[n % 2], ann, bo, rated=True)[1] for n in range(12)]

        def lose(visitor):
            visitor.do("resign")
            return ann.rating(), bo.rating()

        with ThreadPoolExecutor(6) as pool:
            list(pool.map(lose, losers))
        skills = {"a": NEWCOMER, "b": NEWCOMER}
        for _ in losers:
            skills = rated(placed("bids", [1, 0], [0]), ["a", "b"], skills)
        found = [(each.rating()["games"], each.rating()["rating"]) for each in (ann, bo)]
    assert found == [(12, shown(skills[each].mu)) for each in "ab"]
