"""Two people share a screen. Nothing that it is sent tells a secret until its owner lifts the curtain."""

from contextlib import suppress
from typing import get_args

import pytest
from pydantic import TypeAdapter

import parlour
from parlour.kernel.errors import ParlourError
from parlour.kernel.registry import all_games
from parlour.server.tables import history
from parlour.server.tables.dispatch import AnyCommand, Commands
from parlour.server.tables.match_commands import Caller, call_time
from parlour.server.tables.seats import Seat, Seating
from parlour.server.tables.state import TableState
from parlour.server.web.html_feed import HtmlFeed
from parlour.testing.secrecy import secrets_of
from tests.server.support import entering, eventually, from_the_lobby, words

SCREEN = "the screen's key"
KINGDOM = "Witch, Moat, Cellar, Village, Smithy, Market, Mine, Remodel, Workshop, Militia"
GAMES = [game.id for game in all_games() if game.id != "bids"]
COMMAND = TypeAdapter(AnyCommand)


def owned_secrets(game):
    """Those that some seat knows."""
    return [s for s in secrets_of(game) if len(s.hidden_from) < parlour.new(game, position=s.one).players]


class HotSeat:
    """A table in memory. The reader and an owner of the secret share the host's screen."""

    def __init__(self, server, game, secret, position):
        match = parlour.new(game, seed=0, position={**position, "choices": []})
        self.registry, self.sent = server.registry, []
        self.reader = secret.hidden_from[0]
        self.owner = next(seat for seat in range(match.players) if seat not in secret.hidden_from)
        keys = [SCREEN if seat in (self.reader, self.owner) else str(seat) for seat in range(match.players)]
        seating = Seating(seats=[Seat(key=key) for key in keys], host=SCREEN, started=True, clock=10**6)
        self.state = TableState.new("table", match, seating)
        self.feed = HtmlFeed(SCREEN, self.registry, "")
        self.push()
        for seat, option in position.get("choices", ()):
            self.state.choose(seat, option)
            self.push()

    def push(self):
        self.state.settle()
        message = self.feed.next(self.state) or {}
        # The clocks are in these.
        message = {name: part for name, part in message.items() if name not in ("type", "players", "now")}
        self.sent += [message] if message else []

    def show(self, seat):
        self.feed.show(seat)
        self.push()

    def do(self, command):
        if command["do"] == "time":
            self.state.turns.clocks[command["seat"]].since = 0
            call_time(self.state, self.registry.opponents)
        else:
            with suppress(ParlourError):
                COMMAND.validate_python(command).run(self.state, Caller(SCREEN, self.registry.opponents))
        self.push()


def commands(table):
    """Each command of the table's own, and running out of time."""
    reader, decision = table.reader, table.state.decision(table.reader)
    yield {
        "do": "move",
        "decision": table.state.decision_id(reader),
        "option": "?" if decision is None else decision.options[-1],
    }
    for do in ("resign", "time", "bot", "remove", "reissue"):
        yield from ({"do": do, "seat": seat} for seat in (reader, table.owner))
    yield from (
        {"do": do, "seat": reader} for do in ("take-back", "undo", "reclaim", "pause", "resume", "abandon")
    )
    yield from ({"do": do} for do in ("assist", "join", "arrange", "start"))
    yield {"do": "consent", "agree": True}
    yield {"do": "standing", "seat": reader, "name": "none", "on": False}
    yield {"do": "pace", "pace": "fast"}
    yield {"do": "chat", "text": "Hello"}
    yield {"do": "rename", "seat": reader, "name": "Ann"}


def sides(server, game, secret):
    return [HotSeat(server, game, secret, position) for position in (secret.one, secret.other)]


@pytest.mark.parametrize("game", GAMES)
def test_the_curtain_and_the_other_seats_page_tell_no_secret(server, game):
    for secret in owned_secrets(game):
        one, other = sides(server, game, secret)
        for table in (one, other):
            table.show(table.reader)
        assert one.sent == other.sent, secret.name


@pytest.mark.parametrize("game", GAMES)
def test_no_command_shows_a_seat_for_which_the_curtain_was_not_lifted(server, game, monkeypatch):
    monkeypatch.setattr(history, "randbits", lambda bits: 1)

    def tells(secret):
        tables = sides(server, game, secret)
        for table in tables:
            table.show(table.owner)
        return tables[0].sent[-1]["stage"] != tables[1].sent[-1]["stage"]

    secret = next(filter(tells, owned_secrets(game)))
    tried = list(commands(sides(server, game, secret)[0]))
    known = {get_args(kind.model_fields["do"].annotation)[0] for kind in get_args(Commands)}
    assert {each["do"] for each in tried} == known - {"rematch"} | {"time"}
    for command in tried:
        one, other = tables = sides(server, game, secret)
        for table in tables:
            table.show(table.reader)
            table.do(command)
        assert one.sent[-1].get("seat", one.reader) in (None, one.reader), command
        if one.state.over:
            watching = HtmlFeed(None, server.registry, "").next(one.state)
            assert (one.sent[-1]["stage"], one.sent[-1]["seat"]) == (watching["stage"], None), command
        elif command["do"] != "move":
            # A move may rightly turn up what was hidden.
            assert one.sent == other.sent, command


@pytest.mark.parametrize("held", ["Moat", "Gold"])
def test_the_screen_is_passed_for_a_reaction_whatever_the_hand_holds(server, held):
    match = parlour.new(
        "dominion", position={"seats": [{"hand": ["Witch"]}, {"hand": [held]}]}, kingdom=KINGDOM
    )
    seating = Seating(seats=[Seat(key=SCREEN, assisted=True) for _ in range(2)], host=SCREEN, started=True)
    seating.seats[1].standing = ["show Moat"]
    state = TableState.new("table", match, seating)
    state.choose(0, "play Witch")
    state.settle()
    assert (state.waiting(), state.autoplayed(1)) == ([1], False)
    state.on_screen = [1]
    assert state.autoplayed(1)


def test_the_curtain_calls_nobody_to_the_screen_while_another_seat_is_on_turn(server):
    seats = [Seat(name="Ann", key=SCREEN), Seat(name="Bo", key=SCREEN), Seat(name="Cy", key=SCREEN)]
    seating = Seating(seats=seats, host=SCREEN, started=True)
    state, feed = (
        TableState.new("table", parlour.new("dominion", 3), seating),
        HtmlFeed(SCREEN, server.registry, ""),
    )
    COMMAND.validate_python({"do": "resign", "seat": 0}).run(state, Caller(SCREEN, server.registry.opponents))
    state.settle()
    shown = words(feed.next(state)["stage"])
    assert (shown.startswith("Waiting for Ann"), "I am" in shown, "Show Bo" in shown) == (True, False, True)
    while state.waiting() == [0]:
        state.choose(0, state.decision(0).options[-1])
    state.settle()
    assert "I am Bo" in words(feed.next(state)["stage"])


def test_an_empty_question_is_answered_once_the_curtain_is_up(server):
    screen = entering(server, from_the_lobby(server, "dominion", seat_0="here", seat_1="here"))
    with screen.socket(page=True) as line:
        assert "Pass the screen" in line.receive()["stage"]
        assert screen.state()["decision"]["kind"] == "action"
        line.send("show", seat=0)
        eventually(lambda: screen.state()["decision"]["kind"] == "buy")
