"""My tables and the standings with 1,000 finished tables and with 100,000, on two servers that take turns.

One rated table and one event are played through the API, and their rows are then copied under new ids.
There is a profile for every 10 tables and an event for every 100. The player who asks sat at one in 10.
"""

import json
import re
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from http.client import HTTPConnection
from random import Random
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import harness
from sqlalchemy import Connection, Table, func, insert, select

from parlour.server.storage import club_schema as club
from parlour.server.storage import schema
from parlour.server.storage.database import connect

GAME = "dominion"


class Player:
    def __init__(self, address: str, name: str) -> None:
        self.address, self.secret = address, ""
        made = self.ask("POST", "/api/v1/profile", {"name": name})
        self.id, self.secret = made["profile"]["id"], made["secret"]

    def ask(self, method: str, path: str, body: object = None, token: str = ""):
        connection = HTTPConnection(self.address)
        headers = {"authorization": f"Bearer {token or self.secret}", "content-type": "application/json"}
        connection.request(method, path, None if body is None else json.dumps(body), headers)
        answer = connection.getresponse()
        text = answer.read()
        connection.close()
        assert answer.status < 300, text
        return json.loads(text) if path.startswith(("/api", "/mine")) else text


@contextmanager
def serving(database: str) -> Iterator[str]:
    command = [
        sys.executable,
        "-m",
        "parlour",
        "serve",
        "--port=0",
        "--rate=100000",
        f"--database={database}",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield re.search(r"http://([\w.]+:\d+)", process.stdout.readline())[1]
        finally:
            process.terminate()


def played(address: str) -> tuple[Player, Player, str, str]:
    """Two players, their finished table, and a finished Swiss event of eight."""
    players = [Player(address, f"Player {number}") for number in range(8)]
    first = players[0]
    for _ in range(4):
        table = first.ask("POST", "/api/v1/tables", {"game": GAME, "rated": True})
        for player, token in zip(players, table["tokens"], strict=False):
            player.ask("POST", "/api/v1/profile/tables", [{"id": table["id"], "token": token}])
    first.ask("POST", f"/api/v1/tables/{table['id']}/commands", {"do": "resign"}, table["tokens"][1])
    event = first.ask("POST", "/api/v1/events", {"name": "League", "game": GAME, "format": "swiss"})["id"]
    commands = f"/api/v1/events/{event}/commands"
    for player in players:
        player.ask("POST", commands, {"do": "join"})
    first.ask("POST", commands, {"do": "start"})
    for game in range(12):
        first.ask(
            "POST",
            commands,
            {"do": "correct", "round": 1 + game // 4, "table": 1 + game % 4, "places": [1, 2]},
        )
    return first, players[1], table["id"], event


def multiply(connection: Connection, tables: int, asker: str, rival: str, table: str, event: str) -> None:
    rng = Random(0)

    def ids(count: int) -> list[str]:
        return [f"{rng.getrandbits(96):024x}" for _ in range(count)]

    def copy(source: Table, column: str, value: str, changes) -> None:
        rows = connection.execute(select(source).where(source.c[column] == value)).mappings().all()
        copies = [{**row, **change} for row in rows for change in changes(row)]
        for start in range(0, len(copies), 10_000):
            connection.execute(insert(source), copies[start : start + 10_000])

    others, new, events = ids(tables // 10), ids(tables), ids(tables // 100)
    seated = {asker: [], rival: []}
    for number in range(tables):
        one, other = rng.sample(others, 2)
        seated[asker].append(one if number % 10 else asker)
        seated[rival].append(other)

    def at_each_table(column: str):
        return lambda row: (
            {"table_id": id, column: player, **({"at": row["at"] - 60 * number} if "at" in row else {})}
            for number, (id, player) in enumerate(zip(new, seated[row[column]], strict=True), 1)
        )

    copy(club.profiles, "id", rival, lambda _: ({"id": id, "secret": id} for id in others))
    copy(club.ratings, "player", rival, lambda _: ({"player": id, "mu": rng.gauss(25, 5)} for id in others))
    copy(schema.tables, "id", table, lambda _: ({"id": id, "header": "{}"} for id in new))
    copy(schema.changes, "table_id", table, lambda _: ({"table_id": id, "news": "{}"} for id in new))
    copy(club.profile_tables, "table_id", table, at_each_table("profile"))
    copy(club.results, "table_id", table, at_each_table("player"))
    copy(club.rating_changes, "table_id", table, at_each_table("player"))
    copy(club.events, "id", event, lambda _: ({"id": id, "organiser": rng.choice(others)} for id in events))
    assert connection.scalar(select(func.count()).select_from(club.results)) == 2 * tables + 2


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, nargs=2, default=[1000, 100_000])
    parser.add_argument("--databases", nargs=2, help="two empty ones; by default, temporary SQLite files")
    parser.add_argument("--requests", type=int, default=100)
    arguments = parser.parse_args()
    print(harness.banner())
    with ExitStack() as stack:
        folder, askers = stack.enter_context(TemporaryDirectory()), []
        databases = arguments.databases or [f"sqlite:///{folder}/{name}.db" for name in ("few", "many")]
        for database, tables in zip(databases, arguments.tables, strict=True):
            asker, rival, table, event = played(stack.enter_context(serving(database)))
            with connect(database).begin() as connection:
                multiply(connection, tables, asker.id, rival.id, table, event)
                # PostgreSQL would have gathered these statistics by itself, had the tables come one by one.
                if connection.dialect.name == "postgresql":
                    connection.exec_driver_sql("ANALYZE")
            askers.append((asker, event))
        requests = {
            "My tables": ("POST", "/mine", []),
            "A page of the history": ("GET", "/api/v1/profile/tables?over=true", None),
            "An event's standings": ("GET", "/api/v1/events/{}", None),
            "The highest ratings": ("GET", f"/api/v1/ratings/{GAME}", None),
            "Own page, with all results": ("GET", "/profile", None),
        }
        print(f"{'Median ms':28}{arguments.tables[0]:>9,}{arguments.tables[1]:>9,}    ratio")
        for name, (method, path, body) in requests.items():
            times = [[], []]
            for _ in range(arguments.requests):
                for taken, (asker, event) in zip(times, askers, strict=True):
                    began = perf_counter()
                    asker.ask(method, path.format(event), body)
                    taken.append(1000 * (perf_counter() - began))
            few, many = map(median, times)
            print(f"{name:28}{few:9.1f}{many:9.1f}{many / few:9.2f}")


if __name__ == "__main__":
    main()
