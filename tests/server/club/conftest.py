import re

import pytest

from parlour.server.club import push
from tests.server.background import Background
from tests.server.club.push_service import PushService


@pytest.fixture(scope="module", params=["sqlite", "postgres"])
def club(request, tmp_path_factory):
    """A server on each kind of database."""
    if request.param == "sqlite":
        database = f"sqlite:///{tmp_path_factory.mktemp('club') / 'tables.db'}"
    else:
        database = request.getfixturevalue("postgres").new_database()
    with Background(database, rate=100_000, tables=100_000) as running:
        yield running


@pytest.fixture
def service(monkeypatch):
    """For this test, the only push service that the server knows."""
    stand_in = PushService()
    monkeypatch.setattr(push, "SERVICES", re.compile(re.escape(stand_in.url) + r"/\w+"))
    monkeypatch.setenv("no_proxy", "127.0.0.1")
    yield stand_in
    stand_in.close()
