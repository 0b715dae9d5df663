"""What a game supplies. The kernel, the bots, the table and the lab know a game through this alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from importlib import import_module
from importlib.util import find_spec
from itertools import accumulate
from operator import index
from sys import modules
from types import ModuleType
from typing import Any, ClassVar, Generic, Protocol, TypeAlias, TypeVar

from parlour.kernel.asks import Ask, Flow
from parlour.kernel.errors import ParlourError, quoted, suggestion
from parlour.kernel.rng import Rng
from parlour.kernel.settings import Setting
from parlour.kernel.state import State

S = TypeVar("S", bound=State)

Json: TypeAlias = dict[str, Any]
Settings: TypeAlias = Mapping[str, Any]


class _Bot(Protocol):
    """A `Bot`, as far as a game can name one: a `Perspective` is made from a game's match."""

    def choose(self, perspective: Any) -> str: ...


_BotMaker: TypeAlias = Callable[[int], _Bot]


@dataclass(frozen=True)
class Result:
    """How a match came out. If a length cap stopped it, `finished` is false and `winners` were leading."""

    scores: tuple[int, ...]
    winners: tuple[int, ...]
    finished: bool
    reason: str


class Game(ABC, Generic[S]):
    """The rules of one game. An instance holds nothing of any match."""

    id: ClassVar[str]
    title: ClassVar[str]
    summary: ClassVar[str] = ""
    caveat: ClassVar[str] = ""
    """What a player should know before choosing the game, such as that its numbers are reconstructed."""
    players: ClassVar[range]
    settings: ClassVar[Sequence[Setting]] = ()
    longest: ClassVar[int] = 20_000
    """The number of choices at which a match is stopped unfinished."""

    @abstractmethod
    def setup(self, players: int, settings: Settings, rng: Rng) -> S:
        """The state in which a match begins."""

    @abstractmethod
    def stretch(self, state: S) -> Flow:
        """Play on from a keyframe for a short while: a turn, or an action."""

    @abstractmethod
    def view(self, state: S, seat: int | None) -> Json:
        """What a seat, or a spectator, may know, as fresh JSON-ready data."""

    @abstractmethod
    def redeal(self, state: S, seat: int) -> None:
        """Deal afresh, in place and with `state.rng`, all that `seat` cannot know.

        The outcome may depend only on what the seat knows, so sort hidden things before shuffling them,
        and wipe what other seats have privately learned or composed.
        """

    @abstractmethod
    def position(self, state: S) -> Json:
        """A keyframe in names that a person can write. In mid-stretch it need only not fail."""

    @abstractmethod
    def restore(self, players: int, settings: Settings, rng: Rng, position: Json) -> S:
        """The state that a position describes, with defaults for all that it leaves out."""

    @abstractmethod
    def scores(self, state: S) -> Sequence[int]:
        """Each seat's points if the match ended now."""

    def winners(self, state: S) -> Sequence[int]:
        scores = self.scores(state)
        return [seat for seat, score in enumerate(scores) if score == max(scores)]

    def tie_break(self, state: S, seat: int) -> Sequence[int]:
        """What `winners` compares after the score, the greater first. It decides if a winner has left."""
        return ()

    def teams(self, players: int) -> Sequence[Sequence[int]]:
        """The seats that win or lose together."""
        return [[seat] for seat in range(players)]

    def team_score(self, scores: Sequence[int]) -> int:
        """What its members' scores come to together, for searches and for a learner's rewards."""
        return sum(scores)

    def turns(self, state: S, seat: int) -> int:
        """How many turns or rounds a seat has had, for the lab's reports."""
        return 0

    def used(self, state: S, seat: int) -> Mapping[str, int]:
        """How often a seat has used each card, for the lab's reports. Cards on offer but unused count 0."""
        return {}

    def income(self, state: S, seat: int) -> int | None:
        """What a seat has to spend just now, for the lab's reports; `None` in a game without money."""
        return None

    def details(self, ask: Ask) -> Json:
        """What the asked seat may know of its question beyond the prompt and options, for a board."""
        return {}

    def idle(self, ask: Ask) -> bool:
        """Whether the seat may act though nobody waits for it. It is public, and never true of the first."""
        return False

    def midway(self, ask: Ask) -> bool:
        """Whether this question continues a compound move rather than starting one."""
        return False

    def why_not(self, state: S, ask: Ask, option: str) -> str:
        """Why an option is not open, in a sentence that tells the asked seat no secret; or nothing."""
        return ""

    def census(self, state: S) -> Mapping[str, int]:
        """The components that play can neither make nor lose, counted wherever they lie."""
        return {}

    def rehearse(self, state: S) -> None:
        """Drop from an imagined state the book-keeping that a search's playout, unseen, can do without."""
        return

    def heuristic(self) -> _BotMaker:
        """The game's own bot."""
        raise ParlourError(f"{self.title} has no heuristic bot. Try 'random'.")

    def expert(self) -> _BotMaker:
        """A direct bot that is stronger than the heuristic. `expert` adds the solver to it."""
        raise ParlourError(f"{self.title} has no expert bot. Try 'search'.")

    def strategy(self, name: str) -> _BotMaker | None:
        """The bot for a strategy file's path or a shipped strategy's name; `None` if it is neither."""
        return None

    def strategies(self) -> Mapping[str, str]:
        """The names of the shipped strategies, each with a line about it."""
        return {}

    def settings_for(self, bots: Sequence[_BotMaker], given: Settings) -> Settings:
        """The settings as given, completed with what these bots need, such as the cards that they name."""
        return given

    def settings_at(self, seated: Sequence[_BotMaker | None]) -> Settings:
        """The settings that follow from which bot is in which seat, such as a strategy's starting cards."""
        return {}

    def remarks(self, bot: _BotMaker, setup: Setup) -> Sequence[str]:
        """Warnings about a bot in this set-up, such as a rule of its that can never apply."""
        return ()

    def companion(self, name: str) -> ModuleType | None:
        """A module of the game's package that only some callers need: its `board`, `guide` or the like.

        A game that extends another has that one's wherever it has none of its own.
        """
        for kind in type(self).__mro__[: type(self).__mro__.index(Game)]:
            package = modules[kind.__module__].__package__
            # Looking for a module in a folder that is not there is an error, so look for each in turn.
            paths = accumulate(name.split("."), "{}.{}".format)
            if package and all(find_spec(f"{package}.{path}") for path in paths):
                return import_module(f"{package}.{name}")
        return None

    def result(self, state: S) -> Result:
        return Result(tuple(self.scores(state)), tuple(self.winners(state)), state.finished, state.ending)


class Setup:
    """A game, a number of players and every setting, all checked. It can start any number of matches."""

    def __init__(self, game: Game[Any], players: Any = None, settings: Settings | None = None) -> None:
        self.game = game
        self.players = _checked_players(game, players)
        given = {str(name).replace("-", "_"): value for name, value in (settings or {}).items()}
        names = [setting.name for setting in game.settings]
        for name in given:
            if name not in names:
                raise ParlourError(f"{game.title} has no setting {quoted(name)}.{suggestion(name, names)}")
        self.settings: Settings = {s.name: s.read(given.get(s.name, s.default)) for s in game.settings}

    def seating(self, bots: Sequence[_BotMaker | None]) -> Setup:
        """The set-up for these bots in these seats, where a person is `None`. Mostly it is this one."""
        more = self.game.settings_at(bots)
        return Setup(self.game, self.players, {**self.describe()["settings"], **more}) if more else self

    def describe(self) -> Json:
        """The set-up as JSON-ready data."""
        written = [s for s in self.game.settings if not (s.late and self.settings[s.name] == s.default)]
        settings = {s.name: s.write(self.settings[s.name]) for s in written}
        return {"game": self.game.id, "players": self.players, "settings": settings}


def _checked_players(game: Game[Any], players: Any) -> int:
    allowed = game.players
    if players is None:
        return allowed[0]
    if hasattr(players, "__index__") and index(players) in allowed:
        return index(players)
    counts = f"{allowed[0]} to {allowed[-1]}" if len(allowed) > 1 else f"exactly {allowed[0]}"
    raise ParlourError(f"{game.title} takes {counts} players, not {quoted(players)}.")


def has_heuristic(game: Game[Any]) -> bool:
    return type(game).heuristic is not Game.heuristic


def has_expert(game: Game[Any]) -> bool:
    return type(game).expert is not Game.expert


def score_of_team(game: Game[Any], scores: Sequence[int], seat: int) -> int:
    """The score of the team that a seat belongs to, from everybody's scores."""
    team = next(team for team in game.teams(len(scores)) if seat in team)
    return game.team_score([scores[member] for member in team])
