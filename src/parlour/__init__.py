"""Modern tabletop games: matches, honest bots and records.

match = parlour.new("dominion", players=2, seed=7)
bot = parlour.bot("heuristic", seed=1)
while match.pending:
    seat = match.pending[0].seat
    match.choose(seat, bot.choose(match.perspective(seat)))
"""

from parlour.bots.names import bot
from parlour.kernel.asks import Decision
from parlour.kernel.bot import Bot
from parlour.kernel.errors import IllegalChoice, ParlourError, RecordError, RulesChanged
from parlour.kernel.game import Result
from parlour.kernel.match import Match, Perspective, load, new

__all__ = [
    "Bot",
    "Decision",
    "IllegalChoice",
    "Match",
    "ParlourError",
    "Perspective",
    "RecordError",
    "Result",
    "RulesChanged",
    "bot",
    "load",
    "new",
]
