"""The JSON routes of studies. docs/workshop.md is their guide."""

import asyncio
import json
from collections.abc import Callable
from secrets import randbelow
from typing import Any

from fastapi import APIRouter, Request

from parlour.components.setting import components_of
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size
from parlour.kernel.game import Game, Json, Setup
from parlour.kernel.inspection import checked_seat, setup_of
from parlour.kernel.match import roster_of
from parlour.server import limits
from parlour.server.errors import NotNow
from parlour.server.study.changes import changes_in, study_changes
from parlour.server.study.kingdoms import study_kingdom
from parlour.server.study.offers import study_of
from parlour.server.study.positions import Moment, moment_of, study_position
from parlour.server.study.strategies import Draft, check_strategy, run_strategy
from parlour.server.study.studies import Studies, Study
from parlour.server.study.updates import Update
from parlour.server.tables.create import game_named, new_match, refuse_paths, seating_for, uploaded_match
from parlour.server.tables.opponents import Opponent, remarks_on, uploaded_strategy
from parlour.server.tables.seats import Seat, key_of, new_token
from parlour.server.tables.state import TableState
from parlour.server.web.api import Key
from parlour.server.web.editor.problems import playable
from parlour.server.web.editor.sets import read_set
from parlour.server.web.middleware import client_of, registry_of
from parlour.server.web.pages.lobby import take_over
from parlour.server.web.pages.replays import require_past
from parlour.server.web.study import models
from parlour.server.workers.games import GameName
from parlour.server.workers.pool import Pool

router = APIRouter(prefix="/studies")


def _studies(request: Request) -> Studies:
    studies: Studies = request.app.state.studies
    return studies


def _report(request: Request, study: Study, drawn: bool = False) -> models.Report:
    update = study.update
    return models.Report(
        id=study.id,
        state=study.state,
        ahead=_studies(request).ahead_of(study),
        progress=1 if study.state == "done" else update.progress,
        result=update.result,
        problem=study.problem,
        parts=dict(update.parts) if drawn else None,
    )


def _begun(
    request: Request,
    work: Callable[..., Update],
    *arguments: object,
    seconds: float,
    seed: int,
    pool: Pool | None = None,
) -> models.Report:
    pool, client = pool or registry_of(request).bots.workers.long, client_of(request)
    study = _studies(request).begin(client, pool, work, *arguments, seconds, seed, seconds=seconds)
    return _report(request, study)


def _charged(request: Request, name: str) -> Game[Any]:
    registry_of(request).requests.spend(client_of(request), limits.DRAWING)
    return game_named(name)


async def _setup(game: Game[Any], players: int | None, settings: Json) -> Setup:
    check_size(len(json.dumps(settings)), limits.MESSAGE, "The text of the settings")
    refuse_paths(game, settings)
    return await asyncio.to_thread(Setup, game, players, settings)


@router.post("/kingdom", status_code=202)
async def start_kingdom_study(request: Request, wanted: models.KingdomStudy) -> models.Report:
    """A kingdom's best openings, a plan, and what the winning decks held."""
    study_of(game := _charged(request, wanted.game))
    setup = await _setup(game, wanted.players, wanted.settings)
    table = GameName.of(game), setup.players, wanted.settings
    return _begun(request, study_kingdom, *table, seconds=wanted.seconds, seed=wanted.seed)


@router.post("/position", status_code=202)
async def start_position_study(request: Request, wanted: models.PositionStudy, key: Key) -> models.Report:
    """One moment of a finished match; or, with its opener's token, of a record that is not played on."""

    def allowed(state: TableState) -> Moment:
        require_past(state, key)
        if wanted.seat is not None:
            checked_seat(state.match, wanted.seat)
        return moment_of(state, wanted.at)

    registry = registry_of(request)
    registry.requests.spend(client_of(request), limits.DRAWING)
    moment = await (await registry.table(wanted.table)).read(allowed, newest=True)
    # It takes seconds, so it does not queue behind the studies that take minutes.
    pool = registry.bots.workers.reviews
    return _begun(
        request, study_position, moment, wanted.seat, seconds=wanted.seconds, seed=wanted.seed, pool=pool
    )


async def _draft(request: Request, wanted: models.StrategyText) -> tuple[Draft, Opponent]:
    study_of(game := _charged(request, wanted.game))
    text = wanted.text.encode(errors="replace")
    check_size(len(text), limits.STRATEGY, "The strategy")
    opponents = registry_of(request).opponents
    rival = opponents.stand_in(game) if wanted.bot is None else opponents.named(game, wanted.bot)
    setup = await _setup(game, wanted.players, wanted.settings)
    return Draft(GameName.of(game), text.decode(), setup.players, wanted.settings, rival.source), rival


async def _sound(request: Request, draft: Draft) -> tuple[Draft, str]:
    """The draft with the settings under which it plays, and its name; or its first mistake."""
    found = await _studies(request).check(client_of(request), check_strategy, draft, False)
    for mistake in found["mistakes"]:
        place = f", line {mistake['line']}" if mistake["line"] else ""
        raise ParlourError(f"The strategy{place}: {mistake['message']}")
    return draft._replace(settings=found["settings"]), found["name"]


@router.post("/strategy/check")
async def check_strategy_text(request: Request, wanted: models.StrategyText, drawn: bool = False) -> Json:
    """Its `mistakes` and `warnings`, each with its `line`. Line 0 stands for the whole text."""
    draft, _ = await _draft(request, wanted)
    return await _studies(request).check(client_of(request), check_strategy, draft, drawn)


@router.post("/strategy", status_code=202)
async def start_strategy_run(request: Request, wanted: models.StrategyRun) -> models.Report:
    """Many games against one of the server's bots. The result grows as they are played."""
    draft, rival = await _draft(request, wanted)
    draft, name = await _sound(request, draft)
    names = "Yours" if name == rival.seat_name else name, rival.seat_name
    return _begun(request, run_strategy, draft, names, wanted.games, seconds=wanted.seconds, seed=wanted.seed)


@router.post("/strategy/play", status_code=201)
async def play_against_strategy(request: Request, wanted: models.StrategyMatch) -> models.Seated:
    """A new table, with the strategy in every seat but the caller's. Who starts is left to chance."""
    draft, name = await _sound(request, (await _draft(request, wanted))[0])
    game, token = game_named(wanted.game), new_token()
    bot = await asyncio.to_thread(uploaded_strategy, game, "", draft.text.encode())
    bot, setup = bot._replace(label=name), Setup(game, draft.players, draft.settings)
    occupants: list[Seat | Opponent] = [bot] * (setup.players - 1)
    occupants.insert(randbelow(setup.players), Seat(name=wanted.name, key=key_of(token), assisted=True))
    setup = setup.seating([bot.make if each is bot else None for each in occupants])
    match = await asyncio.to_thread(new_match, game, setup.players, setup.describe()["settings"])
    remarks = await asyncio.to_thread(remarks_on, occupants, setup_of(match))
    seating = seating_for(occupants, key_of(token))
    id = await registry_of(request).create(match, seating, client_of(request), remarks)
    return models.Seated(id=id, token=token)


@router.post("/components", status_code=202)
async def start_components_study(request: Request, wanted: models.ChangesStudy) -> models.Report:
    """Edited components beside the shipped ones: the same bots play both, on the same deals."""
    game = _charged(request, wanted.game)

    def edited() -> tuple[int, dict[str, str]]:
        setting, files = components_of(game), wanted.files
        if (files is None) == (wanted.set is None):
            raise ParlourError("Send either the edited files or a set.")
        if files is None:
            files = dict(playable(game, read_set(game, json.dumps(wanted.set, separators=(",", ":")))).texts)
        setup = Setup(game, wanted.players, {setting.name: files})
        changes_in(setup)
        return setup.players, files

    table = GameName.of(game), *await asyncio.to_thread(edited), wanted.games
    return _begun(request, study_changes, *table, seconds=wanted.seconds, seed=wanted.seed)


@router.get("/{id}")
async def read_study(request: Request, id: str, drawn: bool = False) -> models.Report:
    """Ask again until its state is neither `waiting` nor `running`."""
    return _report(request, _studies(request).named(id), drawn)


@router.delete("/{id}")
async def stop_study(request: Request, id: str) -> models.Report:
    """Stop it, and keep what it has found."""
    study = _studies(request).named(id)
    await study.stop()
    return _report(request, study)


@router.post("/{id}/sample", status_code=201)
async def open_sample_game(request: Request, id: str) -> models.Seated:
    """A table that shows the first game of a strategy's run, for its replay and its record."""
    record = _studies(request).named(id).update.record
    if record is None:
        raise NotNow("That study has no sample game.")
    registry_of(request).requests.spend(client_of(request), limits.DRAWING)
    match = await asyncio.to_thread(uploaded_match, record)
    return models.Seated(
        **await take_over(request, match, [Seat(name=name) for name in roster_of(match).names], 0)
    )
