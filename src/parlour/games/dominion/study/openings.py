"""Ranking the first two purchases: each opening is played out on the same deals."""

import json
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple, Protocol

from parlour.authoring import BotMaker, DirectBot, Game, Json, ParlourError, Setup, seeded
from parlour.bots.effort import Effort
from parlour.bots.ranking import Race
from parlour.bots.solver import Finisher
from parlour.games.dominion.bots.strategy.language import read_opening
from parlour.games.dominion.bots.strategy.opening import Opener
from parlour.games.dominion.optimizer.first_buys import possible_openings
from parlour.games.dominion.optimizer.trials import Spread, dealt, setup_in, table_of
from parlour.kernel.direct_bot import play_direct

_HANDS = ((4, 3), (5, 2))
_BATCH = 4


class Player(Protocol):
    """A bot in a form that can be sent to another process."""

    def maker(self, game: Game[Any]) -> BotMaker: ...


class _Games(NamedTuple):
    table: str
    players: Sequence[Player]
    hands: tuple[int, int]
    opening: str
    series: str
    numbers: range


def openings(
    setup: Setup, effort: Effort, seed: int, players: Sequence[Player] = (), spread: Spread = map
) -> Json:
    """The `settings` with the kingdom dealt, and its `openings`, the best first.

    The first of the `players` makes each opening and plays on, and the last is its rival, which opens as it
    likes. Without any, the expert is both. If the setting `opening` fixes the hands, only those are ranked.
    """
    setup, state = dealt(setup, seed)
    table, coppers = table_of(setup), setup.settings["opening"][0]
    for player in players:
        _direct(player.maker(setup.game))
    fields = {hands: possible_openings(state, *hands) for hands in _HANDS if not coppers or coppers in hands}
    rows, ranked, total = [], 0, sum(map(len, fields.values()))
    for hands, field in fields.items():

        def play(tasks: list[tuple[str, range]], hands: tuple[int, int] = hands) -> Iterable[list[float]]:
            games = (
                _Games(table, players, hands, text, f"openings {seed}", numbers) for text, numbers in tasks
            )
            return spread(_shares, games)

        ranked += len(field)
        with effort.portion(ranked / total) as part:
            standings = Race([opening.text() for opening in field], play, _BATCH).run(part)
        for text, (share, interval, games) in standings:
            cards = [card.name for card in read_opening(text).cards]
            figures = {"share": share, "interval": list(interval), "games": games}
            rows.append({"hands": "{}/{}".format(*hands), "cards": cards, **figures})
    return {**setup.describe(), "openings": sorted(rows, key=lambda row: -row["share"])}


def _direct(maker: BotMaker) -> DirectBot:
    """The solver is left out. It is slow, and changes little."""
    bot = maker(0)
    if not isinstance(bot, DirectBot):
        raise ParlourError("Openings are played out by a strategy, the heuristic or the expert.")
    return bot.guide if isinstance(bot, Finisher) else bot


@lru_cache(maxsize=32)
def _seated(table: str, seat: int, hands: str) -> Setup:
    """The rivals have the hands that the setting gives the last seat."""
    setup, settings = setup_in(table), json.loads(table)["settings"]
    splits = [settings["opening"].split(",")[-1]] * setup.players
    splits[seat] = hands
    return Setup(setup.game, setup.players, {**settings, "opening": ",".join(splits)})


def _shares(games: _Games) -> list[float]:
    setup, shares = setup_in(games.table), []
    game = setup.game
    makers = [player.maker(game) for player in games.players] or [game.expert()]
    opener, rival = Opener(_direct(makers[0]), read_opening(games.opening)), _direct(makers[-1])
    for number in games.numbers:
        turn, seat = divmod(number, setup.players)
        first = setup.settings["opening"][0] or games.hands[turn % 2]
        bots = [opener if each == seat else rival for each in range(setup.players)]
        seated = _seated(games.table, seat, f"{first}/{sum(games.hands) - first}")
        winners = game.winners(play_direct(seated, seeded(number, games.series), bots))
        shares.append((seat in winners) / len(winners))
    return shares
