"""The server beside boardgame.io, on loopback: moves a second, latency and memory. It needs Node.js."""

import argparse
import json
import os
import re
import subprocess
import sys
from functools import cached_property
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from harness import banner

HERE = Path(__file__).parent
PACKAGES = ("boardgame.io@0.50.2", "socket.io-client@4", "ws@8")
ROWS = ("counter", "json", "pages", "most", "thinking")
GAMES = ("dominion", "team-dominion", "troyes", "rurik", "village-in-a-box")
SERVED, LONGEST_P99 = 0.95, 100


def measure(server: list, load: list, seconds: float, modules: Path, settings: str = "{}") -> dict:
    """Start a server, put a load on it, and stop it."""
    options = {"env": {**os.environ, "NODE_PATH": str(modules), "NODE_ENV": "production"}, "text": True}
    with psutil.Popen(server, stdout=subprocess.PIPE, **options) as process:
        try:
            url = next(found for line in process.stdout if (found := re.search(r"http://\S+", line))).group()
            empty, (kind, game, tables) = process.memory_info().rss, load
            command = ["node", HERE / "server_load.js", kind, url, game, str(tables), str(seconds), settings]
            with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as players:
                players.stdout.readline()
                before = sum(process.cpu_times()[:2])
                figures = json.loads(players.stdout.readline())
                figures["cpu"] = sum(process.cpu_times()[:2]) - before
                figures["memory"] = (process.memory_info().rss - empty) / tables
        finally:
            process.kill()
    return figures


class Bench:
    def __init__(self, asked: argparse.Namespace) -> None:
        self.asked = asked
        self.modules = asked.peer.resolve() / "node_modules"

    @cached_property
    def peer(self) -> dict:
        figures = measure(
            ["node", HERE / "server_peer.js"], ("peer", "counter", 100), self.asked.seconds, self.modules
        )
        report("boardgame.io, 100 counters", figures, figures)
        return figures

    def ours(self, *load: object, settings: str = "{}") -> dict:
        # Not in the system's temporary folder, which may be in memory and so make commits free.
        with TemporaryDirectory(dir=self.asked.peer) as folder:
            options = ["--port", "0", "--database", self.asked.database or f"sqlite:///{folder}/tables.db"]
            # All the players come from one address.
            options += ["--tables", "100000", "--rate", "100000"]
            server = [sys.executable, HERE / "server_counter.py", "serve", *options]
            return measure(server, load, self.asked.seconds, self.modules, settings)

    def counter(self) -> None:
        peer = self.peer
        report("JSON socket, 100 counters", self.ours("json", "counter", 100), peer)

    def json(self) -> None:
        peer = self.peer
        report("JSON socket, 100 dominion", self.ours("json", "dominion", 100), peer)

    def pages(self) -> None:
        for game, tables in product(self.asked.games or GAMES, self.asked.pages):
            report(
                f"{tables} {game} pages, 1/s", self.ours("pages", game, tables, settings=self.asked.settings)
            )

    def most(self) -> None:
        """The most tables, to within an eighth, whose moves are all served with a short p99."""
        for game in self.asked.games or GAMES[:1]:
            held, failed, tables = 0, None, self.asked.pages[0]
            while failed is None or failed - held > max(10, held / 8):
                figures = self.ours("pages", game, tables, settings=self.asked.settings)
                report(f"{tables} {game} pages, 1/s", figures)
                if figures["moves"] >= SERVED * tables * figures["seconds"] and figures["p99"] < LONGEST_P99:
                    held = tables
                else:
                    failed = tables
                tables = held * 3 // 2 + 1 if failed is None else (held + failed) // 2
            print(f"The most {game} tables held: {held}")

    def thinking(self) -> None:
        report("An eager page, beside 8 hard bots", self.ours("thinking", "dominion", 8))


def report(name: str, figures: dict, peer: dict | None = None) -> None:
    moves, rate = figures["moves"], figures["moves"] / figures["seconds"]
    ratios = ("", "")
    if peer:
        ratios = [f"{moves / figures[each] * peer[each] / peer['moves']:.2f}" for each in ("seconds", "cpu")]
    print(
        f"{name:<38}{rate:>8.0f}{ratios[0]:>7}{1000 * figures['cpu'] / moves:>9.2f}{ratios[1]:>7}"
        f"{figures['p50']:>8.0f}{figures['p99']:>8.0f}{figures['received'] / moves / 1024:>11.1f}"
        f"{figures['memory'] / 1024:>12.0f}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "--rows", nargs="+", choices=ROWS, default=ROWS, help="what to measure; by default, all"
    )
    parser.add_argument("--seconds", type=float, default=10, help="how long each load is counted")
    parser.add_argument("--games", nargs="+", help="for `pages`, by default all; for `most`, Dominion")
    parser.add_argument("--pages", type=int, nargs="+", default=[200], help="how many browser-like tables")
    parser.add_argument(
        "--peer", type=Path, default=HERE.parent / ".envs" / "peer", help="where npm installs"
    )
    parser.add_argument(
        "--settings", default="{}", help="the games' settings for `pages` and `most`, as JSON"
    )
    parser.add_argument("--database", help="by default, SQLite in a temporary folder beside the peer")
    bench = Bench(asked := parser.parse_args())
    if not (bench.modules / "boardgame.io").exists():
        subprocess.run(["npm", "install", "--ignore-scripts", "--prefix", asked.peer, *PACKAGES], check=True)
    print(banner())
    print(
        f"{'':<38}{'moves/s':>8}{'ratio':>7}{'CPU ms':>9}{'ratio':>7}"
        f"{'p50 ms':>8}{'p99 ms':>8}{'KB a move':>11}{'KB a table':>12}"
    )
    for row in asked.rows:
        getattr(bench, row)()


if __name__ == "__main__":
    main()
