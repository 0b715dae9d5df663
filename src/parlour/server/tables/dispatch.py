"""Every command that a client can send, by HTTP or on a socket, and carrying one out."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from parlour.kernel.game import Json
from parlour.server.tables import agreements, match_commands, seat_commands
from parlour.server.tables.create import rematch
from parlour.server.tables.match_commands import Caller, Command
from parlour.server.tables.registry import TableRegistry
from parlour.server.tables.state import TableState
from parlour.server.tables.table import Table

# What a move that stands earns back: itself, and a look at the table from each seat.
_EARNED_BY_A_MOVE = 8


class Rematch(Command):
    """After the end, go again with the same tokens. The answer has the new table's id as `rematch`."""

    do: Literal["rematch"]


Commands = (
    match_commands.Move
    | match_commands.TakeBack
    | match_commands.AskUndo
    | match_commands.Consent
    | match_commands.Resign
    | match_commands.Reclaim
    | match_commands.Assist
    | match_commands.Stand
    | match_commands.SetPace
    | match_commands.Chat
    | seat_commands.Join
    | seat_commands.Rename
    | seat_commands.Arrange
    | seat_commands.Start
    | seat_commands.HandToBot
    | seat_commands.Remove
    | seat_commands.Reissue
    | agreements.Pause
    | agreements.Resume
    | agreements.Abandon
    | Rematch
)
AnyCommand = Annotated[Commands, Field(discriminator="do")]


async def perform(
    registry: TableRegistry, table: Table, command: Command, key: str | None, client: str
) -> Json:
    """Carry out a command, and return once it is durable."""
    if isinstance(command, Rematch):
        again = await rematch(registry, table.id, key, client)
        await welcome(await registry.table(again), key)
        return {"rematch": again}
    if isinstance(command, match_commands.Chat):
        registry.chat_lines.spend(key or client)

    def run(state: TableState) -> Json | None:
        answer = command.run(state, Caller(key, registry.opponents))
        seat_commands.arrive(state, key)
        return answer

    answer = await table.change(run)
    if isinstance(command, match_commands.Move):
        registry.requests.spend(client, -_EARNED_BY_A_MOVE)
    return answer or {}


async def welcome(table: Table, key: str | None) -> None:
    """Bring the table up to date, and tell it if somebody whom it expects has come."""
    if await table.read(lambda state: state.seating.expects(key), newest=True):
        await table.change(partial(seat_commands.arrive, key=key))
