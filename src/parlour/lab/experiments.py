"""Simulations and tournaments, from their arguments to their results."""

import json
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations
from math import comb
from os import PathLike
from secrets import randbelow
from typing import Any

from parlour.bots.names import setup_for
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.game import Game, Json, Settings, Setup, has_heuristic
from parlour.kernel.registry import find_game
from parlour.kernel.text import folded
from parlour.lab.batches import Simulator
from parlour.lab.plan import MOST_GAMES, Contender, Entrant, Plan, deal_kingdom, entrants_of
from parlour.lab.ratings import ratings
from parlour.lab.saving import RecordFolder
from parlour.lab.scheduler import Ending, Progress, Series, run
from parlour.lab.starts import Position, Start, position_in
from parlour.lab.summary import heading, renumbered, summary
from parlour.lab.tally import Tally
from parlour.lab.variants import Edited, Variant, compared, edited_components, swept, tuned_cards
from parlour.lab.workers import check_jobs as check_jobs

TRACED = 1000
MOST_TABLES = 250
_OWN_BOT = ("heuristic",)


def simulate(
    game: str,
    bots: Sequence[Contender] = _OWN_BOT,
    *,
    games: int = 1000,
    seed: int | None = None,
    players: int | None = None,
    settings: Settings | None = None,
    fixed_seats: bool = False,
    position: Position | None = None,
    seat: int | None = None,
    compare: Edited | None = None,
    sweep: str | Sequence[str] | None = None,
    sample: bool = False,
    timeline: bool = False,
    save: str | PathLike[str] | None = None,
    jobs: int = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Json:
    """Let the bots play many games at one table. The result is what `parlour simulate --json` prints.

    A bot is a name, an object or a class. Without any, the game's heuristic plays, or else `greedy`.
    """
    _check(bots, games, jobs)
    rules = find_game(game)
    entrants = entrants_of(default_bots(rules)[:1] if bots is _OWN_BOT else bots, rules)
    if seat is not None and position is None:
        raise ParlourError("A seat says whose knowledge of a position to keep. Give the position too.")
    if seat is not None and save is not None:
        raise ParlourError("Games that are dealt afresh for a seat have no past, so they cannot be saved.")
    written = {} if position is None else position_in(position)
    if folded(str(written.get("game", rules.id))) != folded(rules.id):
        raise ParlourError(f"The position is for {quoted(written['game'])}, not for {rules.id}.")
    players = written.get("players") if players is None else players
    if players is None and len(bots) > rules.players[0]:
        players = len(bots)
    setup = _setup(rules, entrants, players, {**written.get("settings", {}), **(settings or {})})
    plan = deal_kingdom(setup, entrants, chosen_seed(seed), not fixed_seats, TRACED if timeline else 0)
    start = None if position is None else Start(json.dumps(written), seat)
    plan = replace(plan, start=start, recorded=save is not None)
    variants = _variants(setup, compare, sweep)
    tuned = tuned_cards(setup, variants, position is None)
    if tuned and save is not None:
        raise ParlourError("A record cannot hold a card's swept numbers, so these games cannot be saved.")
    plans = [replace(plan.changed(each.settings), cells=each.cells) for each in variants] or [plan]
    folder = None if save is None else RecordFolder(save, rules.id, plan.seed, games, len(variants))
    series = Series(plans, games, folder.keep if folder else None)
    ending = run([series], jobs, cluster, progress)
    if variants:
        totals = _side_by_side(variants, series, tuned)
    else:
        totals = summary(plan, series.tallies[0], _names(plan))
    results = _results(plan, ending, totals)
    if sample and not ending.stopped:
        with plans[0].tuned():
            results["sample"] = Simulator(plans[0]).log_of_first()
    return results


def tournament(
    game: str,
    bots: Sequence[Contender],
    *,
    games: int = 200,
    seed: int | None = None,
    players: int | None = None,
    settings: Settings | None = None,
    timeline: bool = False,
    jobs: int = 1,
    cluster: str | None = None,
    progress: Progress | None = None,
) -> Json:
    """Let every group of bots that fills a table play `games` games, all on the same deals, and rate them."""
    _check(bots, games, jobs)
    rules = find_game(game)
    entrants = entrants_of(bots, rules)
    names, setup = [entrant.name for entrant in entrants], _setup(rules, entrants, players, settings or {})
    tables, seed = _tables(names, len(rules.teams(setup.players))), chosen_seed(seed)
    traced = max(1, TRACED // len(tables)) if timeline else 0
    plans = [deal_kingdom(setup, [entrants[bot] for bot in table], seed, True, traced) for table in tables]
    series = [Series([plan], games) for plan in plans]
    ending = run(series, jobs, cluster, progress)
    tallies = [each.tallies[0] for each in series]
    total = sum(map(renumbered, tallies, tables), Tally())
    results = _results(plans[0], ending, summary(plans[0], total, names))
    summaries = [summary(plan, tally, _names(plan)) for plan, tally in zip(plans, tallies, strict=True)]
    results["tables"] = [{key: each[key] for key in _OF_A_TABLE} for each in summaries]
    wins = [[(names.index(side["name"]), _wins(side)) for side in each["bots"]] for each in summaries]
    for bot, (rating, reach) in zip(results["bots"], ratings(len(bots), wins), strict=True):
        bot |= {"rating": rating, "rating_interval": [rating - reach, rating + reach]}
    return results


def default_bots(game: Game[Any]) -> list[str]:
    """The quick bots that a game has, the best first."""
    return ["heuristic", "greedy", "random"] if has_heuristic(game) else ["greedy", "random"]


_OF_A_TABLE = ("games", "unfinished", "failed", "mean_turns", "bots")


def _check(bots: Sequence[Contender], games: int, jobs: int) -> None:
    if isinstance(bots, str) or not hasattr(bots, "__len__") or not bots:
        raise ParlourError("Give a list of bots, such as heuristic and random.")
    if not 1 <= games <= MOST_GAMES:
        raise ParlourError(f"The number of games is {quoted(games)}. Choose from 1 to {MOST_GAMES:,}.")
    check_jobs(jobs)


def chosen_seed(seed: int | None) -> int:
    return randbelow(10**6) if seed is None else seed


def _setup(game: Game[Any], entrants: Sequence[Entrant], players: int | None, given: Settings) -> Setup:
    return setup_for(game, [entrant.name for entrant in entrants if entrant.own is None], players, given)


def _variants(setup: Setup, compare: Edited | None, sweep: str | Sequence[str] | None) -> list[Variant]:
    sweeps = [sweep] if isinstance(sweep, str) else sweep
    if compare is not None and sweeps:
        raise ParlourError("A run either compares or sweeps. Give one of the two.")
    if compare is not None:
        return compared(setup, compare)
    return swept(setup, sweeps) if sweeps else []


def _side_by_side(variants: Sequence[Variant], series: Series, tuned: set[str]) -> Json:
    """The first variant's results, and under them those of all."""
    cards = sorted({card for tally in series.tallies for card in tally.cards})
    edited = tuned | edited_components([plan.setup() for plan in series.plans])
    found = [
        summary(plan, tally, _names(plan), cards)
        for plan, tally in zip(series.plans, series.tallies, strict=True)
    ]
    return {
        **found[0],
        "edited_cards": [card for card in cards if folded(card) in edited],
        "variants": [
            {"label": variant.label, "values": variant.values, **each}
            for variant, each in zip(variants, found, strict=True)
        ],
    }


def _tables(bots: Sequence[str], sides: int) -> list[tuple[int, ...]]:
    """Each table's bots by number. With too few bots to fill one, each pair takes the sides in turn."""
    if len(set(bots)) < max(2, len(bots)):
        raise ParlourError("A tournament needs two or more bots, each named once, such as heuristic,greedy.")
    size = sides if len(bots) >= sides else 2
    if comb(len(bots), size) > MOST_TABLES:
        raise ParlourError(
            f"These bots make {comb(len(bots), size):,} tables, and the limit is {MOST_TABLES}. Name fewer."
        )
    groups = combinations(range(len(bots)), size)
    return [tuple(group[side % size] for side in range(sides)) for group in groups]


def _names(plan: Plan) -> list[str]:
    return [entrant.name for entrant in plan.entrants]


def _wins(bot: Json) -> float:
    return float((bot["share"] or 0) * (bot["wins"] + bot["ties"] + bot["losses"]))


def _results(plan: Plan, ending: Ending, totals: Json) -> Json:
    return {**heading(plan), "seconds": ending.seconds, "stopped": ending.stopped or None, **totals}
