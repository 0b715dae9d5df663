"""The study of a kingdom, as a worker does it."""

from parlour.bots.effort import Effort
from parlour.kernel.game import Json, Setup
from parlour.kernel.inspection import state_of
from parlour.kernel.match import start
from parlour.server.study.drawing import drawn
from parlour.server.study.offers import editing_of, study_of
from parlour.server.study.updates import Reporter, Update
from parlour.server.workers.games import GameName


def study_kingdom(name: GameName, players: int, settings: Json, seconds: float, seed: int) -> Update:
    game, reporter = name.find(), Reporter()
    study, setup = study_of(game), Setup(game, players, settings)
    setup = study.as_dealt(setup, state_of(start(setup, seed)))
    kingdom, basics = editing_of(game).piles(setup)
    cards = drawn(game, "kingdom", kingdom=kingdom, basics=basics)

    def note(found: Json) -> None:
        parts = {"kingdom": cards, "findings": drawn(game, "findings", **found)}
        reporter.latest = reporter.latest._replace(result=found, parts=parts)

    note({**setup.describe(), "openings": [], "plan": None, "decks": None})
    note(study.kingdom(setup, Effort(seconds, watch=reporter.watch), seed, early=note))
    return reporter.latest
