"""The server's host, and reaching into its database."""

from contextlib import closing

from sqlalchemy import text

import parlour
from parlour.server.storage.store import Store
from parlour.server.web.host_api import new_host_token
from tests.server.support import HANDS, WEB, seated

PAGE = {"accept": "text/html"}


class Host:
    def __init__(self, server, token=None):
        self.url, self.token = server.url, token or new_host_token(server.registry.store)

    def ask(self, method, path, **more):
        headers = {"authorization": f"Bearer {self.token}"}
        return WEB.request(method, f"{self.url}/api/v1/host{path}", headers=headers, **more)

    def tables(self, **params):
        return self.ask("GET", "/tables", params=params).raise_for_status().json()["tables"]


def bids(server, rounds=4, **terms):
    return seated(server, parlour.new("bids", position=HANDS, rounds=rounds), **terms)


def edit(server, visitor, change):
    server.call(server.call(server.registry.table(visitor.table)).change(change))


def sql(database, statement, **values):
    with closing(Store(database, upgrade=False)) as store, store.engine.begin() as connection:
        done = connection.execute(text(statement), values)
        return done.all() if done.returns_rows else None


def refused(response):
    """The status and the sentence of an error, which must be the documented JSON."""
    ((key, sentence),) = response.json().items()
    assert (key, response.headers["content-type"]) == ("error", "application/json")
    return response.status_code, sentence
