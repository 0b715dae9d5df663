"""Asking for studies as a program does."""

import parlour
from tests.server.support import WEB, eventually

# Workers run at a low priority, so on a busy machine they take their time.
PATIENCE = 600
MONEY = 'name = "Money"\nbuy = ["Province", "Gold", "Silver"]\n'


def post(server, path, token=None, **wanted):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    return WEB.post(f"{server.url}/api/v1/studies/{path}", json=wanted, headers=headers, timeout=PATIENCE)


def begun(server, path, **wanted):
    answer = post(server, path, **wanted)
    assert answer.status_code == 202, answer.text
    return f"{server.url}/api/v1/studies/{answer.json()['id']}"


def report_when(study, wanted):
    def look():
        report = WEB.get(f"{study}?drawn=true").json()
        assert report["state"] != "failed", report["problem"]
        return wanted(report) and report

    return eventually(look, PATIENCE)


def studied(server, path, **wanted):
    return report_when(begun(server, path, **wanted), lambda report: report["state"] == "done")


def a_missed_win():
    """Remodel could have turned the Gold into the last Province. The rival bought it instead."""
    seats = [{"hand": ["Remodel", "Gold", "Smithy"]}, {"hand": ["Gold", "Gold", "Gold"]}]
    match = parlour.new("dominion", seed=1, position={"supply": {"Province": 1}, "seats": seats})
    match.choose(0, "end actions")
    while match.pending:
        seat, options = match.pending[0].seat, match.pending[0].options
        wishes = ("buy Province", "play Gold", "end turn") if seat else ("end turn",)
        match.choose(seat, next(each for each in (*wishes, options[0]) if each in options))
    return match
