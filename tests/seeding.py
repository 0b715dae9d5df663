"""A pytest plugin: what the code draws from the system's chance is the same in every run of a test.

That covers deals, bots and seat orders that were given no seed. Tokens and other processes stay random.
It is loaded first, since a module keeps the `randbits` that it imported.
"""

import random
import secrets

import pytest

_chance = random.Random()
secrets.randbits = random.SystemRandom.getrandbits = _chance.getrandbits


def pytest_addoption(parser):
    parser.addoption("--chance", default="0", help="draw other seeds, to find a test that passes by luck")


@pytest.hookimpl(tryfirst=True)
def pytest_fixture_setup(fixturedef, request):
    _chance.seed(f"{request.config.option.chance} {request.node.nodeid} {fixturedef.argname}")


@pytest.hookimpl(tryfirst=True)
def pytest_runtest_call(item):
    _chance.seed(f"{item.config.option.chance} {item.nodeid}")
