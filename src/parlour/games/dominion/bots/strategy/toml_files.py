"""Reading our own strategy files."""

import re
import tomllib
from pathlib import Path
from typing import Any

from parlour.games.dominion.bots.heuristic.manner import STYLES
from parlour.games.dominion.bots.strategy.findings import Finding, Proofreader, refusal
from parlour.games.dominion.bots.strategy.language import group_named, read_choice, read_opening, read_rule
from parlour.games.dominion.bots.strategy.model import (
    FORMAT,
    HEURISTIC,
    MOST_RULES,
    SECTIONS,
    SWITCHES,
    TEXTS,
    Strategy,
)
from parlour.games.dominion.bots.strategy.rules import Rule
from parlour.games.dominion.components.kingdom_text import pile_named
from parlour.games.dominion.starting_cards import read_starting_cards
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.files import check_size

LARGEST_TOML = 64 * 2**10
_LISTS = ("needs", "styles", "opening")
KEYS = ("format", *TEXTS, *SWITCHES, *_LISTS, *SECTIONS)

_STRAIGHTENED = str.maketrans({"“": '"', "”": '"', "„": '"', "‘": "'", "’": "'", "\xa0": " "})
_FENCE = re.compile(r"^```\w*[ \t]*$", re.MULTILINE)
_TOKEN = re.compile(
    r"""(?P<key>^[ \t]*+\[*+[ \t]*+["']?(?P<name>[\w-]+)["']?[ \t]*(?:[=.]|(?<!["'])\]))|\#[^\n]*"""
    r'''|(?P<string>"""(?:\\.|[^\\])*?"{3,5}|'{3}.*?'{3,5}|"(?:\\.|[^"\\])*"|'[^']*')''',
    re.MULTILINE | re.DOTALL,
)


def read_toml(text: str, source: str) -> Strategy:
    check_size(len(text), LARGEST_TOML, source)
    if not text.strip():
        raise ParlourError(f"{source} is empty.")
    text, table = _parsed(_FENCE.sub("", text), source)
    places = _lines(text)
    fields: dict[str, Any] = {}
    reader = Proofreader(source)
    # The version comes first, since a newer file may be right in all that we would object to.
    for written, value in sorted(table.items(), key=lambda item: item[0].casefold() != "format"):
        name, lines = written.casefold(), places.get(written, [1])
        value = _as_openings(value) if name == "opening" else value
        with reader.at(lines[0]):
            if name in fields:
                raise ParlourError(f"'{name}' is given twice.")
            _check(name, value)
            fields[name] = [] if isinstance(value, list) else value
        if name == "format":
            reader.finish()
        elif fields.get(name) == [] and isinstance(value, list):
            for item, line in zip(value, lines[1:] + lines[-1:] * len(value), strict=False):
                with reader.at(line):
                    fields[name].append(_item(name, str(item), line))
    reader.finish()
    if "buy" not in fields:
        raise ParlourError(
            f'{source} has no buy rules. Add a line such as buy = ["Province", "Gold", "Silver"].'
        )
    sections: dict[str, list[Rule] | None] = {
        name: fields[name] if isinstance(fields[name], list) else None for name in SECTIONS if name in fields
    }
    fields.setdefault("name", Path(source).stem)
    details = {name: fields[name] for name in TEXTS + SWITCHES if name in fields}
    details |= {name: tuple(fields.get(name, ())) for name in _LISTS}
    return Strategy(sections=sections, source=source, **details)


def _as_openings(value: Any) -> Any:
    """One opening may stand alone, or as a list of its two cards."""
    names = isinstance(value, list) and all(isinstance(item, str) and "/" not in item for item in value)
    return [value] if isinstance(value, str) else [" / ".join(value)] if names and value else value


def _item(name: str, text: str, line: int) -> object:
    if name == "needs":
        return group_named(text)
    if name == "opening":
        return read_opening(text, line)
    if name != "styles":
        return read_choice(text, line) if name == "choose" else read_rule(text, line)
    card, colon, written = text.partition(":")
    style = " ".join(written.casefold().split())
    if not colon:
        raise ParlourError(f'A style is written as in "Chapel: {STYLES[0]}", not {quoted(text)}.')
    if style not in STYLES:
        raise ParlourError(f"There is no style {quoted(style)}. Choose from: {', '.join(STYLES)}.")
    return group_named(card.strip()), style


def _parsed(text: str, source: str) -> tuple[str, dict[str, Any]]:
    """A word processor's quotes and spaces are straightened only where the file is no TOML as it stands."""
    for attempt in dict.fromkeys([text, text.translate(_STRAIGHTENED)]):
        try:
            return attempt, tomllib.loads(attempt)
        except tomllib.TOMLDecodeError as error:
            cause = str(error)
        except RecursionError:
            raise ParlourError(f"{source} is nested too deeply: a list of rules holds no lists.") from None
        except ValueError:
            raise ParlourError(f"{source} holds a number that is too long.") from None
    found = re.search(r" \(at (?:line (\d+).*|end of document)\)$", cause)
    line = int(found[1]) if found and found[1] else text.rstrip().count("\n") + 1
    cause = cause[: found.start()] if found else cause
    hint = {
        "Invalid value": " Put each rule and name in quotes.",
        "Unclosed array": " Is a comma or a ']' missing here, or on the line before?",
    }.get(cause, "")
    raise refusal(source, Finding(line, f"This is not TOML: {cause[:1].lower()}{cause[1:]}.{hint}"))


def _lines(text: str) -> dict[str, list[int]]:
    """For each key, its line and then the line of each string in its value. The TOML reader keeps none."""
    places: dict[str, list[int]] = {}
    current: list[int] = []
    line, counted = 1, 0
    for token in _TOKEN.finditer(text):
        line, counted = line + text.count("\n", counted, token.start()), token.start()
        if token["key"]:
            current = places.setdefault(token["name"], [])
        if token["key"] or token["string"]:
            current.append(line)
    return places


def _check(name: str, value: Any) -> None:
    if name not in KEYS:
        raise ParlourError(f"A strategy has no key {quoted(name)}.{suggestion(name, KEYS)}")
    if name == "format":
        if type(value) is not int or value < 1:
            raise ParlourError(f"'format' is a number from 1 to {FORMAT}, not {quoted(value)}.")
        if value > FORMAT:
            raise ParlourError(f"This file has format {value}, and we read up to {FORMAT}. Upgrade Parlour.")
    elif name in TEXTS:
        if not isinstance(value, str):
            raise ParlourError(f"'{name}' is a text in quotes, not {quoted(value)}.")
        if name == "start":
            read_starting_cards(value)
        elif name == "bane":
            pile_named(value)
    elif name in SWITCHES:
        if not isinstance(value, bool):
            raise ParlourError(f"'{name}' is true or false, not {quoted(value)}.")
    elif name in ("buy", *_LISTS) or str(value).strip().casefold() != HEURISTIC:
        if not isinstance(value, list) or not all(isinstance(item, str) for item in value):
            raise ParlourError(f"""'{name}' is a list such as ["Gold", "Silver"], not {quoted(value)}.""")
        if len(value) > MOST_RULES:
            raise ParlourError(f"'{name}' may hold {MOST_RULES} rules at most.")
