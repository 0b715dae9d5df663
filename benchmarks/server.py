"""The server beside boardgame.io, on loopback: moves a second, latency and memory. It needs Node.js."""

import argparse
import json
import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from harness import banner

HERE = Path(__file__).parent
PACKAGES = ("boardgame.io@0.50.2", "socket.io-client@4", "ws@8")


def measure(server: list, load: list, seconds: float, modules: Path) -> dict:
    """Start a server, put a load on it, and stop it."""
    options = {"env": {**os.environ, "NODE_PATH": str(modules), "NODE_ENV": "production"}, "text": True}
    with psutil.Popen(server, stdout=subprocess.PIPE, **options) as process:
        try:
            url = next(found for line in process.stdout if (found := re.search(r"http://\S+", line))).group()
            empty, (kind, game, tables) = process.memory_info().rss, load
            command = ["node", HERE / "server_load.js", kind, url, game, str(tables), str(seconds)]
            with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as players:
                players.stdout.readline()
                before = sum(process.cpu_times()[:2])
                figures = json.loads(players.stdout.readline())
                figures["cpu"] = sum(process.cpu_times()[:2]) - before
                figures["memory"] = (process.memory_info().rss - empty) / tables
        finally:
            process.kill()
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=10, help="how long each load is counted")
    parser.add_argument(
        "--peer", type=Path, default=HERE.parent / ".envs" / "peer", help="where npm installs"
    )
    parser.add_argument("--database", help="by default, SQLite in a temporary folder beside the peer")
    parser.add_argument("--pages", type=int, nargs="*", default=[200], help="how many browser-like tables")
    asked = parser.parse_args()
    modules = asked.peer.resolve() / "node_modules"
    if not (modules / "boardgame.io").exists():
        subprocess.run(["npm", "install", "--ignore-scripts", "--prefix", asked.peer, *PACKAGES], check=True)

    def ours(*load: object) -> dict:
        # Not in the system's temporary folder, which may be in memory and so make commits free.
        with TemporaryDirectory(dir=asked.peer) as folder:
            options = ["--port", "0", "--database", asked.database or f"sqlite:///{folder}/tables.db"]
            # All the players come from one address.
            options += ["--tables", "100000", "--rate", "100000"]
            server = [sys.executable, HERE / "server_counter.py", "serve", *options]
            return measure(server, load, asked.seconds, modules)

    def report(name: str, figures: dict) -> None:
        rate, per_cpu = figures["moves"] / figures["seconds"], figures["moves"] / figures["cpu"]
        ratios = rate * peer["seconds"] / peer["moves"], per_cpu * peer["cpu"] / peer["moves"]
        print(
            f"{name:<36}{rate:>8.0f} ({ratios[0]:.2f}){per_cpu:>8.0f} ({ratios[1]:.2f})"
            f"{figures['p50']:>8.0f}{figures['p99']:>8.0f}{figures['memory'] / 1024:>12.0f}",
            flush=True,
        )

    print(banner())
    print(f"{'':<36}{'moves/s':>15}{'per CPU s':>15}{'p50 ms':>8}{'p99 ms':>8}{'KB a table':>12}")
    peer = measure(["node", HERE / "server_peer.js"], ("peer", "counter", 100), asked.seconds, modules)
    report("boardgame.io, 100 counters", peer)
    report("Parlour, 100 counters", ours("json", "counter", 100))
    report("Parlour, 100 Dominion", ours("json", "dominion", 100))
    for tables in asked.pages:
        for game in ("counter", "dominion"):
            report(f"Parlour, {tables} {game} pages, 1/s", ours("pages", game, tables))


if __name__ == "__main__":
    main()
