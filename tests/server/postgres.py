"""A PostgreSQL of the tests' own, on loopback."""

import getpass
import os
import shutil
import socket
import subprocess
from itertools import count
from pathlib import Path
from tempfile import mkdtemp

import psycopg


def programs():
    """The folder of PostgreSQL's programs, if they are installed."""
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    return found and Path(found).resolve().parent


class Postgres:
    def __init__(self):
        self._folder = Path(mkdtemp(prefix="parlour-postgres-"))
        self._names = count()
        # PostgreSQL refuses to run as root.
        self._user = "nobody" if getpass.getuser() == "root" else None
        if self._user:
            shutil.chown(self._folder, self._user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self._port = free.getsockname()[1]
        self._run(
            "initdb", "--username=parlour", "--auth=trust", "--no-sync", "--encoding=UTF8", "--no-locale"
        )
        self.start()

    def _run(self, program, *arguments):
        command = [programs() / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=os.sep, check=True, stdout=subprocess.DEVNULL)

    def start(self):
        # Off here, so that the tests show the server asking for durable commits itself.
        options = f"-p {self._port} -h 127.0.0.1 -c unix_socket_directories= -c synchronous_commit=off"
        self._run("pg_ctl", "start", "--wait", "-l", self._folder / "log", "-o", options)

    def crash(self):
        self._run("pg_ctl", "stop", "--wait", "--mode=immediate")

    def remove(self):
        self.crash()
        shutil.rmtree(self._folder)

    def new_database(self, options=""):
        server, name = f"postgresql://parlour@127.0.0.1:{self._port}", f"tables_{next(self._names)}"
        with psycopg.connect(f"{server}/postgres", autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} {options}")
        return f"{server}/{name}"
