"""Each player's rating in each game, and what each table did to it."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from sqlalchemy import Connection, delete, insert, select

from parlour.server.storage.club_schema import rating_changes as changes
from parlour.server.storage.club_schema import ratings


class Skill(NamedTuple):
    mu: float
    sigma: float
    games: int


class RatingChange(NamedTuple):
    table_id: str
    seat: int
    player: str | None
    game: str
    at: float
    before: float
    after: float


_SKILL = (ratings.c.mu, ratings.c.sigma, ratings.c.games)


def in_game(connection: Connection, game: str, players: Collection[str]) -> dict[str, Skill]:
    query = select(ratings.c.player, *_SKILL).where(ratings.c.game == game, ratings.c.player.in_(players))
    return {player: Skill(*skill) for player, *skill in connection.execute(query)}


def of_player(connection: Connection, player: str) -> dict[str, Skill]:
    query = select(ratings.c.game, *_SKILL).where(ratings.c.player == player)
    return {game: Skill(*skill) for game, *skill in connection.execute(query)}


def best(connection: Connection, game: str, most: int) -> dict[str, Skill]:
    query = select(ratings.c.player, *_SKILL).where(ratings.c.game == game)
    rows = connection.execute(query.order_by(ratings.c.mu.desc()).limit(most))
    return {player: Skill(*skill) for player, *skill in rows}


def record(connection: Connection, skills: Mapping[str, Skill], seats: Sequence[RatingChange]) -> None:
    game = seats[0].game
    connection.execute(insert(changes), [each._asdict() for each in seats])
    connection.execute(delete(ratings).where(ratings.c.game == game, ratings.c.player.in_(skills)))
    if rows := [{**skill._asdict(), "player": player, "game": game} for player, skill in skills.items()]:
        connection.execute(insert(ratings), rows)


def at_tables(connection: Connection, tables: Collection[str]) -> dict[tuple[str, int], RatingChange]:
    rows = connection.execute(select(changes).where(changes.c.table_id.in_(tables)))
    return {(row.table_id, row.seat): RatingChange(*row) for row in rows}


def course(connection: Connection, player: str, game: str, most: int) -> list[RatingChange]:
    """The player's last changes, the oldest first."""
    query = select(changes).where(changes.c.player == player, changes.c.game == game)
    return [
        RatingChange(*row) for row in connection.execute(query.order_by(changes.c.at.desc()).limit(most))
    ][::-1]
