"""A study's result as HTML, with cards as the table draws them."""

from functools import cache
from typing import Any

from markupsafe import Markup

from parlour.kernel.game import Game, Setup
from parlour.render import board_of
from parlour.render.reference import draw_cards
from parlour.server.study import charts
from parlour.server.templating import rendered


@cache
def faces_of(game: Game[Any]) -> dict[str, Markup]:
    return {card.name: card.face for card in draw_cards(Setup(game))}


def drawn(game: Game[Any], part: str, /, **variables: Any) -> str:
    """One of the templates in study/parts. `named` marks the cards in a text, as the log does."""
    shared = {"game": game, "faces": faces_of(game), "named": board_of(game).log_text, "charts": charts}
    return str(rendered(f"study/parts/{part}.html", **variables | shared))
