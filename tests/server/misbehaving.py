"""Bots, jobs and a game that go wrong on purpose. Worker processes import them from here."""

import os
import re
import sys
import time
from pathlib import Path

from parlour.kernel.errors import ParlourError
from parlour.kernel.registry import register
from parlour.server.workers.inside import fetch, report
from tests.kernel.bids import Bids


class Quitter:
    def choose(self, perspective):
        sys.exit(3)


class Babbler:
    def choose(self, perspective):
        return "no such option"


class Plodder:
    def choose(self, perspective):
        return perspective.decision.options[0]


class Sleeper:
    """It leaves its process's id in the folder that `SLEEPERS` names."""

    def choose(self, perspective):
        if folder := os.environ.get("SLEEPERS"):
            Path(folder, str(os.getpid())).touch()
        time.sleep(600)


class Diarist:
    """It writes down what it is shown, and how often it has been asked."""

    asked = 0

    def choose(self, perspective):
        self.asked += 1
        with Path(os.environ["DIARY"]).open("a", encoding="utf-8") as diary:
            print(repr((self.asked, perspective.view, perspective.log)), file=diary)
        return perspective.decision.options[0]


class FaultyBids(Bids):
    """Its rules raise at the bids in `faulty`. That is set in the server alone, so bots do not foresee it."""

    id = "faulty-bids"
    faulty = ()

    def stretch(self, state):
        rules, answer = super().stretch(state), None
        while True:
            try:
                answer = yield rules.send(answer)
            except StopIteration:
                return
            if isinstance(answer, tuple) and answer[1] in self.faulty:
                raise ZeroDivisionError


register(FaultyBids())


def refuse():
    raise ParlourError("Not with these cards.")


def backtrack():
    """It never lets go of the interpreter."""
    report(os.getpid())
    re.match("(a+)+$", "a" * 99 + "b")


def doubled_supply():
    return 2 * fetch("number")
