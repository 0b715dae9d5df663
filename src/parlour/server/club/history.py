"""A profile's tables, and what they come to."""

from collections.abc import Sequence

from pydantic import BaseModel, Field
from sqlalchemy import Connection

from parlour.kernel.registry import all_games
from parlour.server.club import limits
from parlour.server.club.overview import BOT, Overview, Overviews, installed
from parlour.server.club.passes import pass_for
from parlour.server.club.placing import placing_of
from parlour.server.club.rating import PROVISIONAL, deviation, shown
from parlour.server.errors import Missing
from parlour.server.storage import club_profiles, club_ratings, club_tables
from parlour.server.storage.club_ratings import RatingChange, Skill
from parlour.server.storage.club_tables import Holding
from parlour.server.tables.opponents import Opponents
from parlour.server.tables.registry import TableRegistry

NAMELESS = "Nameless player"


class Rating(BaseModel):
    rating: int
    deviation: int
    games: int
    provisional: bool

    @staticmethod
    def of(skill: Skill) -> "Rating":
        provisional = skill.games < PROVISIONAL
        return Rating(
            rating=shown(skill.mu), deviation=deviation(skill), games=skill.games, provisional=provisional
        )


class RatingStep(BaseModel):
    before: int
    after: int

    @staticmethod
    def of(change: RatingChange | None) -> "RatingStep | None":
        return RatingStep(before=shown(change.before), after=shown(change.after)) if change else None


class Who(BaseModel):
    id: str | None = Field(description="A profile's id; null for a bot or a guest.")
    name: str
    bot: bool = False


class OwnTable(BaseModel):
    id: str
    game: str
    title: str
    token: str = Field(description="Good at this table along with the profile's cookie.")
    at: float
    names: list[str]
    seats: list[int] = Field(description="Those of the profile.")
    call: str | None = Field(description="What the table needs of the profile, such as `Your turn`.")
    over: bool
    scores: list[int] | None = None
    winners: list[int] | None = None
    outcome: str | None = Field(default=None, description="`won`, `drawn` or `lost`, for one seat's player.")
    rating: RatingStep | None = None


class Results(BaseModel):
    won: int = 0
    drawn: int = 0
    lost: int = 0


class GameResults(Results):
    game: str
    title: str
    rating: Rating | None
    course: list[int] = Field(description="The rating before its last games, and after each.")


class OpponentResults(Results):
    opponent: Who


class PlayerRecord(BaseModel):
    id: str
    name: str
    created: float
    games: list[GameResults]
    opponents: list[OpponentResults] = Field(description="Won is finishing ahead of them.")


class Leader(Rating):
    player: Who


def own_tables(
    connection: Connection, registry: TableRegistry, holdings: Sequence[Holding]
) -> list[OwnTable]:
    tables = Overviews(registry.store, [each.table for each in holdings])
    changes = club_ratings.at_tables(connection, list(tables))
    return [_own_table(each, tables[each.table], changes) for each in holdings if each.table in tables]


def _own_table(holding: Holding, table: Overview, changes: dict[tuple[str, int], RatingChange]) -> OwnTable:
    seating, result = table.seating, table.turns.result
    seats = [
        n for n, seat in enumerate(seating.seats) if seat.key == holding.key and not seating.shows_a_record
    ]
    own = OwnTable(
        id=table.id,
        game=table.game.id,
        title=table.game.title,
        token=pass_for(holding.key),
        at=holding.at,
        names=seating.names(),
        seats=seats,
        call=seating.call_for(seats, table.turns.waiting) if not result else None,
        over=result is not None,
    )
    if result:
        own.scores, own.winners = list(result["scores"]), list(result["winners"])
        if len(seats) == 1 and (result["winners"] or result["finished"]):
            own.outcome = placing_of(table.game, result, seating.roster()).outcome(seats[0])
            own.rating = RatingStep.of(changes.get((table.id, seats[0])))
    return own


def record_of(connection: Connection, opponents: Opponents, id: str) -> PlayerRecord:
    """What anybody in the club may see of a player. It names no table, since that would let them watch it."""
    if (profile := club_profiles.with_id(connection, id)) is None:
        raise Missing("There is no such player.")
    skills = club_ratings.of_player(connection, id)
    tallies = {each.subject or "": each._asdict() for each in club_tables.by_game(connection, id)}
    games = []
    # A rating outlasts the tables that a host prunes.
    for game in {**tallies, **skills}:
        changes = club_ratings.course(connection, id, game, limits.COURSE)
        course = [shown(each.before) for each in changes[:1]] + [shown(each.after) for each in changes]
        rating = Rating.of(skills[game]) if game in skills else None
        title = found.title if (found := installed(game)) else game
        games.append(
            GameResults(game=game, title=title, rating=rating, course=course, **tallies.get(game, {}))
        )
    met = club_tables.by_opponent(connection, id, limits.OPPONENTS)
    who = who_are(connection, opponents, [each.subject for each in met])
    results = [OpponentResults(opponent=who[each.subject], **each._asdict()) for each in met]
    return PlayerRecord(
        id=id, name=profile.name or NAMELESS, created=profile.created, games=games, opponents=results
    )


def leaders(connection: Connection, opponents: Opponents, game: str) -> list[Leader]:
    best = club_ratings.best(connection, game, limits.LEADERS)
    who = who_are(connection, opponents, list(best))
    return [Leader(player=who[player], **Rating.of(skill).model_dump()) for player, skill in best.items()]


def who_are(
    connection: Connection, opponents: Opponents, players: Sequence[str | None]
) -> dict[str | None, Who]:
    names = club_profiles.names(connection, [each for each in players if each])

    def who(player: str | None) -> Who:
        if player in names:
            return Who(id=player, name=names[player] or NAMELESS)
        if not (player and player.startswith(BOT)):
            return Who(id=None, name="Guests")
        name = player.removeprefix(BOT)
        offered = (found for game in all_games() if (found := opponents.offered(game).get(name)))
        return Who(id=None, name=next((each.seat_name for each in offered), "Another strategy"), bot=True)

    return {player: who(player) for player in players}
