"""Schemathesis sends the API what its description allows, and much that it does not."""

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance

import parlour
from parlour.kernel.records.write import sealed
from parlour.kernel.registry import all_games
from tests.server.support import WEB, created, from_the_lobby, post_table

CHECKS = [not_a_server_error, response_schema_conformance]
GAMES = all_games()
SCALARS = st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | st.text(max_size=8)
JSON = st.recursive(SCALARS, lambda parts: st.lists(parts) | st.dictionaries(st.text(), parts), max_leaves=4)

quickly = settings(
    max_examples=20, derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)


@pytest.mark.parametrize("mode", list(GenerationMode))
def test_schemathesis_finds_no_500(server, mode):
    description = schemathesis.openapi.from_dict(WEB.get(f"{server.url}/openapi.json").json())
    operations = [found.ok() for found in description.get_all_operations()]
    # The club's and the host's take other credentials, and are sent the same by their own tests.
    operations = [each for each in operations if not each.tags]
    assert len(operations) == 7

    @quickly
    @given(data=st.data())
    def send(operation, data):
        case = data.draw(operation.as_strategy(generation_mode=mode))
        case.call_and_validate(base_url=server.url, checks=CHECKS)
        # Made-up ids and tokens stop at the door, so the same goes again to a real table.
        if "{id}" in operation.path:
            for visitor in reversed(created(server)[1:]):
                case.path_parameters, case.headers = {"id": visitor.table}, dict(visitor.headers)
                case.call_and_validate(base_url=server.url, checks=CHECKS)

    for operation in operations:
        if mode is GenerationMode.POSITIVE or operation.method.upper() == "POST":
            send(operation)


@pytest.mark.parametrize("game", GAMES, ids=[game.id for game in GAMES])
def test_no_setting_form_or_forged_record_gets_a_500(server, game):
    names, record = [setting.name for setting in game.settings], parlour.new(game.id, seed=1).record()
    opening = record["history"][0]
    fields = ["players", "first", "clock", "seat_0", "name_0", *(f"set_{name}" for name in names)]

    @quickly
    @given(*map(st.sampled_from, (names, fields, sorted(opening["position"]))), JSON)
    def send(name, field, key, value):
        forged = sealed({**record, "history": [{**opening, "position": {**opening["position"], key: value}}]})
        answers = (
            post_table(server, game=game.id, settings={name: value}),
            from_the_lobby(server, game.id, **{field: str(value)}),
            post_table(server, record=forged),
        )
        assert {answer.status_code for answer in answers} <= {200, 201, 422}

    send()
