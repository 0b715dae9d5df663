"""Every command that a client can send, by HTTP or on a socket, and carrying one out."""

from functools import partial
from typing import Annotated, Literal

from pydantic import Field

from parlour.kernel.game import Json
from parlour.server import commands, seating
from parlour.server.commands import Caller, Command
from parlour.server.hall import Hall
from parlour.server.opening import rematch
from parlour.server.table import Table

# What a move that stands earns back: itself, and a look at the table from each seat.
_EARNED_BY_A_MOVE = 8


class Rematch(Command):
    """After the end, go again with the same tokens. The answer has the new table's id as `rematch`."""

    do: Literal["rematch"]


Commands = (
    commands.Move
    | commands.TakeBack
    | commands.AskUndo
    | commands.Consent
    | commands.Resign
    | commands.Reclaim
    | commands.Assist
    | commands.Stand
    | commands.SetPace
    | commands.Chat
    | seating.Join
    | seating.Rename
    | seating.Arrange
    | seating.Start
    | seating.HandToBot
    | seating.Remove
    | seating.Reissue
    | Rematch
)
Action = Annotated[Commands, Field(discriminator="do")]


async def perform(hall: Hall, table: Table, command: Command, key: str | None, client: str) -> Json:
    """Carry out a command, and return once it is durable."""
    if isinstance(command, Rematch):
        return {"rematch": await rematch(hall, table.id, key, client)}
    if isinstance(command, commands.Chat):
        hall.chatter.spend(key or client)
    answer = await table.change(partial(command.run, caller=Caller(key, hall.opponents)))
    if isinstance(command, commands.Move):
        hall.requests.spend(client, -_EARNED_BY_A_MOVE)
    return answer or {}
