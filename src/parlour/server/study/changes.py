"""Edited components beside the shipped ones, on the same deals."""

from time import monotonic
from typing import Any

from parlour.components.setting import components_of
from parlour.kernel.errors import ParlourError
from parlour.kernel.game import Game, Setup
from parlour.lab import simulate
from parlour.lab.comparison import figures, findings
from parlour.render.guide import Entry
from parlour.render.reference import draw_cards
from parlour.server.study.drawing import drawn
from parlour.server.study.updates import Reporter, Update
from parlour.server.workers.games import GameName


def changes_in(edited: Setup) -> list[str]:
    """Each difference from the shipped components, in words. With none there is nothing to test."""
    setting = components_of(edited.game)
    own, shipped = edited.settings[setting.name].sheets, setting.read(None).sheets
    changes = [change for sheet in setting.sheets for change in own.changes(sheet, shipped)]
    if not changes:
        raise ParlourError("This set has the same values as the shipped one. Change something first.")
    return changes


def study_changes(
    name: GameName, players: int, texts: dict[str, str], games: int, seconds: float, seed: int
) -> Update:
    game, reporter, deadline = name.find(), Reporter(), monotonic() + seconds
    edited = Setup(game, players, {components_of(game).name: texts})
    changes = changes_in(edited)
    parts = {"changes": drawn(game, "changes", changes=changes, cards=_changed_cards(game, edited))}
    reporter.latest = Update(parts=parts)

    def watch(done: int, total: int) -> None:
        spent = 1 - (deadline - monotonic()) / seconds
        if spent >= 1 or reporter.watch(max(spent, done / total)):
            raise KeyboardInterrupt

    found = simulate(game.id, compare=texts, games=games, players=players, seed=seed, progress=watch)
    # Running out of time is the usual way to end, and a failure holds a whole record.
    for each in (found, *found["variants"]):
        each.pop("stopped", None)
        del each["failures"]
    found |= {"changes": changes, "findings": findings(found)}
    return Update(1, found, parts | {"figures": drawn(game, "figures", figures=figures(found), **found)})


def _changed_cards(game: Game[Any], edited: Setup) -> list[tuple[Entry | None, Entry | None]]:
    """Each as it was shipped and as it is now."""
    old, new = (
        {(card.group, card.name): card for card in draw_cards(setup)}
        for setup in (Setup(game, edited.players), edited)
    )
    pairs = [(old.get(key), new.get(key)) for key in old | new]
    return [(a, b) for a, b in pairs if not (a and b and (a.face, a.text) == (b.face, b.text))]
