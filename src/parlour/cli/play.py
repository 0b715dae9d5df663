"""`parlour play`."""

import tomllib
from pathlib import Path
from secrets import randbits
from typing import Annotated, Any

from typer import Argument, Option

from parlour.bots.names import is_class, maker, setup_for
from parlour.cli import options
from parlour.cli.match_output import HUMAN, is_person, occupants_in
from parlour.cli.save_file import SaveFile
from parlour.cli.terminal_match import TerminalMatch
from parlour.kernel.errors import ParlourError, quoted
from parlour.kernel.files import parse_json, read_json, read_text
from parlour.kernel.game import Game, Json, has_heuristic
from parlour.kernel.inspection import choices_made, game_of, setup_of
from parlour.kernel.match import Match, load, start, start_at
from parlour.kernel.narration import counted
from parlour.kernel.records.write import FORMAT
from parlour.kernel.registry import find_game
from parlour.kernel.rng import seeded

LARGEST_POSITION = 4 * 2**20


def play(
    game: Annotated[
        str | None, Argument(metavar="GAME", help="A game's id, as 'parlour games' lists it.")
    ] = None,
    bots: Annotated[
        list[str] | None, Option(metavar="A,B", help=f"Your opponents, seated by lot: {options.BOTS}.")
    ] = None,
    seats: Annotated[
        list[str] | None, Option(metavar="A,B", help="Everybody in turn order: bots, human or human:NAME.")
    ] = None,
    players: options.Players = None,
    seed: options.Seed = None,
    settings: options.Set = None,
    position: Annotated[
        Path | None, Option(metavar="FILE", help="Start from this JSON or TOML position.")
    ] = None,
    save: Annotated[
        Path | None, Option(metavar="FILE", help="Keep the match saved in this new file.")
    ] = None,
    resume: Annotated[
        Path | None, Option(metavar="FILE", help="Go on with a saved match, and keep saving it.")
    ] = None,
) -> None:
    """Play in the terminal, against bots or at a shared keyboard."""
    opponents, occupants = options.names_in(bots), options.names_in(seats)
    if opponents and occupants:
        raise ParlourError("--bots and --seats both say who plays. Give one of the two.")
    chance = randbits(128) if seed is None else seed
    file, record = None, None
    if resume is not None:
        if settings or position or players is not None:
            raise ParlourError("A saved match has its own set-up. Leave out --set, --players and --position.")
        file, record = SaveFile(resume.expanduser()), read_json(resume)
        match = load(record)
        if game is not None and find_game(game).id != match.game:
            raise ParlourError(f"{resume} is a match of {match.game}. Leave out {quoted(game)} to resume it.")
        occupants = occupants or ([] if opponents else _stored_occupants(record, resume))
    else:
        written = None if position is None else _read_position(position)
        rules = _game(game, written)
        named = len(occupants) or (len(opponents) + 1 if len(opponents) >= rules.players[0] else None)
        given = options.settings_in(settings)
        playing = [name for name in occupants or opponents if not is_person(name)]
        match = _new_match(rules, named if players is None else players, given, written, chance, playing)
    rules = game_of(match)
    if not occupants:
        under_way = match.pending and (resume or position)
        seat = match.pending[0].seat if under_way else seeded(chance, "seats").below(match.players)
        occupants = _seated(
            seat, opponents or ["heuristic" if has_heuristic(rules) else "greedy"], match.players
        )
    if len(occupants) != match.players:
        raise ParlourError(
            f"The match has {counted(match.players, 'seat')}, but {len(occupants)} would play. "
            f"Name one for each seat."
        )
    lots = seeded(chance, "bots")
    makers = [None if is_person(name) else maker(name, rules) for name in occupants]
    seated = {seat: make(lots.word()) for seat, make in enumerate(makers) if make is not None}
    if resume is None and position is None:
        match = start(setup_of(match).seating(makers), chance)
    if save is not None and not (file and save.expanduser().resolve() == file.path.resolve()):
        file = SaveFile.create(save.expanduser())
    elif file and record and choices_made(match) < sum("option" in each for each in record["history"]):
        file.move_aside("holds later moves")
    TerminalMatch(match, occupants, seated, file).play()


def _game(name: str | None, position: Json | None) -> Game[Any]:
    if name is None and position and "game" in position:
        return find_game(position["game"])
    if name is None:
        raise ParlourError("Name a game, as 'parlour games' lists them, or give --resume FILE.")
    if name.casefold().endswith(".json"):
        raise ParlourError(
            f"{quoted(name)} is no game. For a saved match, try 'parlour play --resume {name}'."
        )
    return find_game(name)


def _new_match(
    game: Game[Any], players: int | None, given: Json, position: Json | None, seed: int, bots: list[str]
) -> Match:
    if position is None:
        usual = {each.name: each.with_people for each in game.settings if each.with_people is not None}
        return start(setup_for(game, bots, players, usual | given), seed)
    return start_at(game, players, given, position, seed)


def _read_position(path: Path) -> Json:
    text = read_text(path, LARGEST_POSITION)
    if path.suffix.casefold() == ".json" or text.lstrip().startswith("{"):
        position = parse_json(text, str(path))
    else:
        try:
            position = tomllib.loads(text)
        except (ValueError, RecursionError) as error:
            raise ParlourError(f"{path} is neither JSON nor TOML: {error}.") from None
    if not isinstance(position, dict) or not position:
        raise ParlourError(f"{path} holds no position. A position maps keys to values.")
    if position.get("format") == FORMAT:
        raise ParlourError(f"{path} is a saved match. Try 'parlour play --resume {path}'.")
    return position


def _stored_occupants(record: Json, path: Path) -> list[str]:
    occupants = occupants_in(record) or []
    for name in occupants:
        # Opening somebody's file must never run code of its choosing.
        if not is_person(name) and is_class(name):
            raise ParlourError(
                f"{path} seats the class {quoted(name)}, which is only loaded when you name it. "
                f"Add --seats {','.join(occupants)}"
            )
    return occupants


def _seated(seat: int, opponents: list[str], players: int) -> list[str]:
    """A person in one seat, and the opponents, repeated if they are too few, in the others."""
    others = [opponents[place % len(opponents)] for place in range(max(players - 1, len(opponents)))]
    return [*others[:seat], HUMAN, *others[seat:]]
