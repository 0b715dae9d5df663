"""What people can ask of an event: that it be made, and then each command."""

from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field
from pydantic_core import to_json
from sqlalchemy import Connection

from parlour.components.setting import Components
from parlour.kernel.errors import ParlourError
from parlour.kernel.files import check_size
from parlour.kernel.forms import Form
from parlour.kernel.game import Game, Setup
from parlour.kernel.inspection import setup_of
from parlour.kernel.registry import find_game
from parlour.server.club import limits
from parlour.server.club.events import progress, records
from parlour.server.club.events.event import Event, Format
from parlour.server.club.events.records import Record
from parlour.server.club.terms import edited
from parlour.server.errors import Forbidden
from parlour.server.storage import club_profiles
from parlour.server.storage.club_profiles import Profile
from parlour.server.tables.clocks import TimeControl
from parlour.server.tables.create import new_match
from parlour.server.tables.seats import Name, key_of, one_line


class NewEvent(TimeControl):
    name: Annotated[str, Field(max_length=limits.EVENT_NAME), AfterValidator(one_line)]
    game: str = Field(examples=["dominion"])
    format: Format
    players: int | None = Field(default=None, description="At each table. By default, the game's fewest.")
    rounds: int | None = Field(
        default=None, ge=1, le=limits.ROUNDS, description="Swiss rounds, or the games of a series."
    )
    settings: dict[str, Any] = Field(default_factory=dict)
    rated: bool = False

    def planned(self, client: str) -> tuple[Event, str]:
        """The event, and its settings as JSON. It starts a match to check them, so it blocks."""
        game = find_game(self.game)
        given = {each.name: each.with_people for each in game.settings if each.with_people is not None}
        given |= {name.replace("-", "_"): value for name, value in self.settings.items()}
        settings = to_json(given).decode()
        check_size(len(settings), limits.EVENT_SETTINGS, "The event's settings")
        setup = setup_of(new_match(game, self.players, given))
        if not self.name:
            raise ParlourError("Give the event a name.")
        if self.format == "series" and (setup.players != 2 or self.rounds is None):
            raise ParlourError("A series is for two players at a table, and needs its number of games.")
        if self.format == "round-robin" and self.rounds is not None:
            raise ParlourError("A round robin lasts until all have met, so it takes no number of rounds.")
        if self.rated and edited(setup):
            raise ParlourError("This event cannot be rated: its components are edited.")
        neighbours = {2: (), 3: (4,)}.get(setup.players, (setup.players - 1,))
        event = Event(
            name=self.name,
            game=game.id,
            format=self.format,
            sizes=[setup.players, *(size for size in neighbours if _can_seat(game, size, given))],
            length=self.rounds,
            time=TimeControl(**self.model_dump(include=set(TimeControl.model_fields))),
            rated=self.rated,
            maker=key_of(client),
            settings=_in_words(setup),
        )
        return event, settings


def _can_seat(game: Game[Any], players: int, settings: dict[str, Any]) -> bool:
    try:
        new_match(game, players, settings)
    except ParlourError:
        return False
    return True


def _in_words(setup: Setup) -> dict[str, str]:
    words: dict[str, str] = {}
    for setting in setup.game.settings:
        if isinstance(setting, Components):
            words |= {setting.label: "edited"} if edited(setup) else {}
        elif (value := setting.write(setup.settings[setting.name])) != setting.write(
            setting.read(setting.default)
        ):
            parts = value if isinstance(value, list | tuple) else [value]
            text = ("on" if value else "off") if isinstance(value, bool) else ", ".join(map(str, parts))
            words[setting.label] = one_line(text)[:300]
    return words


class EventCommand(Form):
    def run(self, connection: Connection, record: Record, caller: Profile) -> None:
        raise NotImplementedError


class JoinEvent(EventCommand):
    """Enter the event, before it starts."""

    do: Literal["join"]
    name: Name = Field(default="", description="By default, the profile's.")

    def run(self, connection: Connection, record: Record, caller: Profile) -> None:
        entrant = progress.join(record.event, caller.id, self.name or caller.name)
        club_profiles.hold(connection, caller.id, [entrant.key], record.created)
        if not caller.name:
            club_profiles.rename(connection, caller.id, entrant.name)


class LeaveEvent(EventCommand):
    """Drop out yourself."""

    do: Literal["leave"]

    def run(self, connection: Connection, record: Record, caller: Profile) -> None:
        if (number := record.event.entrant_of(caller.id)) is None:
            raise Forbidden("You are not in this event.")
        progress.drop(record.event, number)


class StartEvent(EventCommand):
    """For the organiser: close the entries and pair the first round."""

    do: Literal["start"]

    def run(self, connection: Connection, record: Record, caller: Profile) -> None:
        progress.start(organised(record, caller))


class DropPlayer(EventCommand):
    """For the organiser: take a player out."""

    do: Literal["drop"]
    player: int

    def run(self, connection: Connection, record: Record, caller: Profile) -> None:
        progress.drop(organised(record, caller), self.player)


class CorrectResult(EventCommand):
    """For the organiser: set a table's result, whether or not it has been played. Ratings are not touched."""

    do: Literal["correct"]
    round: int = Field(description="From 1.")
    table: int = Field(description="Its place in the round, from 1.")
    places: list[int] = Field(
        description="For each seat, from 1. Equal places tie; with none, nobody scores."
    )

    def run(self, connection: Connection, record: Record, caller: Profile) -> None:
        progress.correct(organised(record, caller), self.round, self.table, self.places)


AnyEventCommand = Annotated[
    JoinEvent | LeaveEvent | StartEvent | DropPlayer | CorrectResult, Field(discriminator="do")
]


def organised(record: Record, caller: Profile) -> Event:
    if record.organiser != caller.id:
        raise Forbidden("Only the event's organiser can do that.")
    return record.event


def perform(connection: Connection, id: str, command: EventCommand, caller: Profile) -> None:
    with records.changing(connection, id) as record:
        command.run(connection, record, caller)
