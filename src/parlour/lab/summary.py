"""Tallies as JSON-ready results. The terminal, CSV and the report all show these."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import asdict, replace

from parlour.kernel.game import Json
from parlour.kernel.registry import find_game
from parlour.lab.estimates import Mean, wilson
from parlour.lab.plan import Plan
from parlour.lab.tally import UNIT, Measure, Tally, Usage

FORMAT = "parlour-results"
VERSION = 1


def heading(plan: Plan) -> Json:
    return {
        "format": FORMAT,
        "version": VERSION,
        "game": plan.game,
        "players": plan.players,
        "seed": plan.seed,
    }


def summary(plan: Plan, tally: Tally, names: Sequence[str], cards: Sequence[str] | None = None) -> Json:
    """The results of the named bots, which are the tally's entrants. Only a variant is given `cards`."""

    def mean(what: str, whose: int) -> Mean:
        return tally.means.get((what, whose), Mean())

    results = {
        "settings": _settings(plan),
        "games": tally.games.total(),
        "unfinished": tally.games["unfinished"],
        "failed": tally.games["failed"],
        "mean_turns": mean("turns", 0).value(),
        "bots": [
            {
                "name": name,
                **_outcomes(tally, entrant),
                **_share(mean("share", entrant)),
                "mean_score": mean("score", entrant).value(),
            }
            for entrant, name in enumerate(names)
        ],
        "seats": [_share(mean("seat", seat)) for seat in range(plan.players)],
        "lengths": {str(turns): games for turns, games in sorted(tally.lengths.items())},
        "cards": [_card(name, usage) for name, usage in sorted(tally.cards.items())],
        "failures": [asdict(each) for each in sorted(tally.failures.values(), key=lambda f: f.number)],
    }
    if plan.traced:
        results["timeline"] = {what: _timeline(tally, what, len(names)) for what in ("score", "income")}
    if cards is not None:
        results["mean_score"] = mean("points", 0).value(plan.players)
        results["mean_margin"] = mean("margin", 0).value()
        results["mean_uses"] = {card: _uses(tally.means, card).value(plan.players) for card in cards}
    if tally.changes:
        results["change"] = {
            "mean_turns": _change(tally.changes["turns", 0], 1),
            "mean_score": _change(tally.changes["points", 0], plan.players),
            "mean_margin": _change(tally.changes["margin", 0], 1),
            "mean_uses": {card: _change(_uses(tally.changes, card), plan.players) for card in cards or ()},
            "bots": [_change(tally.changes["share", entrant], UNIT) for entrant in range(len(names))],
            "seats": [_change(tally.changes["seat", seat], UNIT) for seat in range(plan.players)],
        }
    return results


def renumbered(tally: Tally, numbers: Sequence[int]) -> Tally:
    """A table's tally with its entrants numbered as in the whole field. One bot may hold several sides."""
    total = replace(tally, outcomes=Counter(), means=_of_nobody(tally.means), timeline={})
    for entrant, number in enumerate(numbers):
        total += Tally(
            outcomes=Counter({(number, s): n for (e, s), n in tally.outcomes.items() if e == entrant}),
            means={(w, number): m for (w, e), m in tally.means.items() if w in _OF_BOTS and e == entrant},
            timeline={(w, number, turn): m for (w, e, turn), m in tally.timeline.items() if e == entrant},
        )
    return total


_OF_BOTS = ("share", "score")


def _of_nobody(means: Mapping[Measure, Mean]) -> dict[Measure, Mean]:
    return {measure: mean for measure, mean in means.items() if measure[0] not in _OF_BOTS}


def _settings(plan: Plan) -> Json:
    """The settings, with a word in place of a whole set of components."""
    defaults = {setting.name: setting for setting in find_game(plan.game).settings}
    settings: Json = json.loads(plan.settings)
    for name, value in settings.items():
        if isinstance(value, dict):
            setting = defaults[name]
            settings[name] = "shipped" if value == setting.write(setting.read(setting.default)) else "custom"
    return settings


def _outcomes(tally: Tally, entrant: int) -> Json:
    games = sum(count for (whose, _), count in tally.outcomes.items() if whose == entrant)
    wins, losses = tally.outcomes[entrant, UNIT], tally.outcomes[entrant, 0]
    return {"wins": wins, "ties": games - wins - losses, "losses": losses}


def _share(mean: Mean) -> Json:
    return {"share": mean.value(UNIT), "interval": mean.share_interval(UNIT)}


def _change(mean: Mean, unit: int) -> Json:
    return {"by": mean.value(unit), "interval": mean.interval(unit)}


def _uses(means: Mapping[Measure, Mean], card: str) -> Mean:
    """A card that a batch never offered is missing from its tally, which must not show in the totals."""
    return means.get(("uses", card), Mean()).over(means.get(("turns", 0), Mean()))


def _card(name: str, usage: Usage) -> Json:
    users, others = usage.users, usage.offered - usage.users
    share = usage.users_share / UNIT / users if users else None
    return {
        "name": name,
        "offered": usage.offered,
        "users": users,
        "uses": usage.uses,
        "share": share,
        "interval": None if share is None else wilson(share, users),
        "others_share": usage.others_share / UNIT / others if others else None,
    }


def _timeline(tally: Tally, what: str, entrants: int) -> list[list[Json]]:
    points = sorted(tally.timeline.items())
    return [
        [
            {"turn": turn, "mean": mean.value(), "games": mean.n}
            for (kind, whose, turn), mean in points
            if (kind, whose) == (what, entrant)
        ]
        for entrant in range(entrants)
    ]
