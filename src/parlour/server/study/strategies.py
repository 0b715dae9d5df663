"""Checking a client's strategy, and running it against a bot. The text is never taken for a name."""

import json
from dataclasses import replace
from time import monotonic
from typing import NamedTuple

from parlour.bots.names import maker
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Json, Setup
from parlour.kernel.hosting import with_roster
from parlour.kernel.match import load, log_of
from parlour.kernel.roster import Roster
from parlour.lab.batches import play_batch
from parlour.lab.experiments import TRACED
from parlour.lab.plan import Entrant, Plan, deal_kingdom
from parlour.lab.scheduler import INTERRUPTED, Series, run
from parlour.lab.summary import heading, renumbered, summary
from parlour.render import draw_log
from parlour.server import limits
from parlour.server.study.drawing import drawn
from parlour.server.study.offers import editing_of, study_of
from parlour.server.study.updates import Reporter, Update
from parlour.server.tables.seats import one_line
from parlour.server.workers.games import GameName

_FILE = "strategy.toml"
_HURRIED = {"search": "search:0.05s"}
"""At its usual second for a move, no run would see the end of a game."""


class Draft(NamedTuple):
    game: GameName
    text: str
    players: int | None
    settings: Json
    rival: str
    """The name by which a worker finds one of the server's own bots."""


def check_strategy(draft: Draft, with_parts: bool) -> Json:
    """What the game's `check` finds, in a kingdom that suits the rival too."""
    game = draft.game.find()
    study, editing = study_of(game), editing_of(game)
    found = dict(study.check(game, draft.text, draft.settings, draft.players))
    if found["mistakes"]:
        return found
    try:
        settings = game.settings_for(
            [study.strategy_in(draft.text), maker(draft.rival, game)], draft.settings
        )
    except ParlourError as error:
        return {"mistakes": [{"line": 0, "message": str(error)}], "warnings": []}
    found = dict(study.check(game, draft.text, settings, draft.players))
    if found["mistakes"]:
        return found
    found["name"] = one_line(found["name"])[: limits.NAME].strip() or "Strategy"
    if with_parts:
        kingdom, basics = editing.piles(Setup(game, draft.players, found["settings"]))
        found["piles"] = kingdom + basics
        found["parts"] = {
            "kingdom": drawn(game, "kingdom", kingdom=kingdom, basics=basics),
            "outline": drawn(game, "outline", **editing.outline(draft.text)),
        }
    return found


def run_strategy(draft: Draft, names: tuple[str, str], games: int, seconds: float, seed: int) -> Update:
    """The rival takes every other seat, and the seats go round. The first game is the sample."""
    game, reporter, deadline = draft.game.find(), Reporter(), monotonic() + seconds
    setup = Setup(game, draft.players, draft.settings)
    rivals = [Entrant.named(_HURRIED.get(draft.rival, draft.rival), game)] * (setup.players - 1)
    plan = deal_kingdom(setup, [Entrant(_FILE, draft.text.encode()), *rivals], seed, True, TRACED)
    series = Series([plan], games)
    record, sample = _sample(plan, names)

    def update(progress: float) -> Update:
        totals = summary(plan, renumbered(series.tallies[0], [0] + [1] * len(rivals)), names)
        # A failure tells of the host's own files.
        del totals["failures"]
        found = heading(plan) | totals
        parts = {"run": drawn(game, "run", **found, hurried=draft.rival in _HURRIED), "sample": sample}
        return Update(progress, found, parts, record)

    def watch(done: int, total: int) -> None:
        spent = 1 - (deadline - monotonic()) / seconds
        if spent >= 1 or reporter.tell(lambda: update(max(spent, done / total))):
            raise KeyboardInterrupt

    if (trouble := run([series], 1, None, watch).stopped) not in ("", INTERRUPTED):
        raise RuntimeError(trouble)
    return update(1)


def _sample(plan: Plan, names: tuple[str, str]) -> tuple[Json | None, str]:
    """The first game's record and its log, unless a bot failed in it."""
    _, records = play_batch((replace(plan, recorded=True),), range(1))
    if not records:
        return None, ""
    own, rival = names
    rivals = [rival] if plan.players == 2 else [f"{rival} {number}" for number in range(1, plan.players)]
    match = with_roster(load(json.loads(records[0].text)), Roster(seated := (own, *rivals)))
    game = plan.setup().game
    log = draw_log(game, log_of(match, None), seated)
    return match.record(), drawn(game, "sample", log=log, result=match.result, names=seated)
