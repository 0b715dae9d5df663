"""Seating a bot that knows only plain Dominion at a team game."""

from dataclasses import dataclass
from typing import Any

from parlour.authoring import Ask, BotMaker, DirectBot
from parlour.games.dominion.rules.questions import END_ACTIONS, ActionPhase, Proxy
from parlour.games.team_dominion.rules.questions import TeamAsk


class Solo(DirectBot):
    """Plays as the wrapped bot does. It spares its teammate, and uses no other rule of the variant."""

    def __init__(self, bot: DirectBot) -> None:
        self.bot = bot

    def answer(self, state: Any, ask: Ask) -> object:
        if isinstance(ask, Proxy) and isinstance(ask.plain, TeamAsk):
            return self.answer(state, ask.plain)
        if not isinstance(ask, TeamAsk):
            return self.bot.answer(state, ask)
        if ask.plain is None:
            return ask.usual()
        if isinstance(ask.plain, ActionPhase) and not (state.actions and state.zones[ask.seat].hand):
            return END_ACTIONS
        return self.bot.answer(state, ask.plain)


@dataclass(frozen=True)
class SoloMaker:
    """Makes a `Solo` of each of another maker's direct bots."""

    maker: BotMaker

    def __call__(self, seed: int) -> Solo:
        bot = self.maker(seed)
        assert isinstance(bot, DirectBot)
        return Solo(bot)
