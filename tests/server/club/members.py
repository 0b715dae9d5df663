"""A player with a profile, who uses the JSON API with a cookie as a browser does."""

import httpx

from tests.server.support import Visitor, created

# Loading the certificates would take longer than most of these tests.
_CLIENT = {"timeout": 30, "trust_env": False, "verify": False}


class Member:
    def __init__(self, server, name=None):
        """Without a name, a guest."""
        self.url, self.web = (
            server.url,
            httpx.Client(**_CLIENT, limits=httpx.Limits(max_keepalive_connections=0)),
        )
        if name is not None:
            made = self.do("POST", "/profile", {"name": name})
            self.id, self.name, self.secret = made["profile"]["id"], name, made["secret"]

    def attempt(self, method, path, body=None, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        return self.web.request(method, f"{self.url}/api/v1{path}", json=body, headers=headers)

    def do(self, method, path, body=None, token=None):
        answer = self.attempt(method, path, body, token)
        assert answer.is_success, answer.text
        return answer.json()

    def get(self, path):
        return self.do("GET", path)

    def page(self, path):
        return self.web.get(self.url + path, headers={"accept": "text/html"})

    def adopt(self, *visitors):
        return self.do(
            "POST", "/profile/tables", [{"id": each.table, "token": each.token} for each in visitors]
        )

    def lobby(self):
        return self.web.post(f"{self.url}/mine", json=[]).raise_for_status().json()

    def history(self):
        return self.get("/profile/tables?over=true")["tables"]

    def rating(self, game="bids"):
        games = self.get(f"/players/{self.id}")["games"]
        return next((each["rating"] for each in games if each["game"] == game), None)

    def seat(self, table):
        """At a table where the profile holds a seat, with its pass."""
        visitor = Visitor(self.url, table, self.get(f"/tables/{table}/terms")["token"])
        visitor.headers["Cookie"] = "; ".join(f"{name}={value}" for name, value in self.web.cookies.items())
        return visitor

    def tell(self, event, do, **fields):
        return self.do("POST", f"/events/{event}/commands", {"do": do, **fields})


def at_a_table(server, *members, **wanted):
    """A visitor for each seat, and last the host. The first seats are held by these members."""
    wanted = {"players": max(2, len(members)), "names": [each.name for each in members], **wanted}
    visitors = created(server, **wanted)
    for member, visitor in zip(members, visitors, strict=False):
        member.adopt(visitor)
    return visitors


def event_of(organiser, entrants, start=True, **terms):
    terms = {"name": "Tuesdays", "game": "bids", "format": "swiss", **terms}
    event = organiser.do("POST", "/events", terms)["id"]
    for member in entrants:
        member.tell(event, "join")
    if start:
        organiser.tell(event, "start")
    return event


def play(members, table, winner=None):
    """Everybody comes to an event's table. With a winner, the others then resign in the order given."""
    seats = [member.seat(table) for member in members]
    for seat in seats:
        seat.state()
    for member, seat in zip(members, seats, strict=True):
        if winner and member is not winner:
            seat.do("resign")
    return seats
