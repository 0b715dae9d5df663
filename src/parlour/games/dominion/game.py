"""Dominion, as the kernel knows it."""

from collections import Counter
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

from parlour.authoring import Ask, BotMaker, Choice, Game, Json, Number, Rng, Setting, Settings, Setup
from parlour.games.dominion.components.kingdoms import KingdomSetting
from parlour.games.dominion.dealing import deal
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.own_expansions import find_expansions
from parlour.games.dominion.positions import read_position, write_position
from parlour.games.dominion.redeal import redeal
from parlour.games.dominion.refusals import why_not
from parlour.games.dominion.rules.turn import turn
from parlour.games.dominion.starting_cards import OpeningSetting, StartingCardsSetting
from parlour.games.dominion.view import details, names, view

if TYPE_CHECKING:
    from parlour.games.dominion.bots.expert.chooser import Chooser

KINGDOM = KingdomSetting(
    "kingdom",
    "first-game",
    label="Kingdom",
    help="A recommended kingdom's name, ten cards separated by commas, or random. Limit chance like "
    "this: random from Base 2, Seaside with Witch without Chapel. Random from all deals from every set.",
)


class Dominion(Game[DominionState]):
    id = "dominion"
    title = "Dominion"
    summary = "Build a deck from ten poor cards, and buy the most land before it runs out."
    players = range(2, 7)
    settings: ClassVar[Sequence[Setting]] = (
        KINGDOM,
        Choice(
            "colonies",
            "auto",
            choices=("auto", "on", "off"),
            label="Platinum and Colony",
            help="Auto follows the kingdom's list; a random one has them by its share of Prosperity cards.",
            advanced=True,
        ),
        Choice(
            "shelters",
            "auto",
            choices=("auto", "on", "off"),
            label="Shelters",
            help="They replace the starting Estates. Auto follows the kingdom's list; a random one has them "
            "by its share of Dark Ages cards.",
            advanced=True,
        ),
        Choice(
            "victory_piles",
            "rulebook",
            choices=("rulebook", "published"),
            label="Victory Kingdom piles",
            help="With two players these hold 12 cards by our rulebook, and 8 in the published game.",
            advanced=True,
        ),
        OpeningSetting(
            "opening",
            "any",
            label="Opening hands",
            help="The Coppers in the first two hands: any, 5/2, 4/3, 3/4 or 2/5; or one for each seat, with "
            "commas.",
            advanced=True,
        ),
        StartingCardsSetting(
            "start",
            "",
            label="Starting cards",
            help="In place of the usual ten, as in: hand: Silver, 4 Copper; deck: 3 Copper, 3 Estate. Put | "
            "between seats.",
            advanced=True,
            late=True,
        ),
        Number(
            "goal",
            0,
            least=0,
            most=18,
            label="Province goal",
            help="Unless it is 0, the game also ends once this many Provinces have left their pile.",
            advanced=True,
        ),
        Number(
            "turn_limit",
            200,
            least=1,
            most=1000,
            label="Turn limit",
            help="A game in which each player has had this many turns stops unfinished.",
            advanced=True,
        ),
    )
    state_class: ClassVar[type[DominionState]] = DominionState

    def __init__(self) -> None:
        find_expansions()

    def setup(self, players: int, settings: Settings, rng: Rng) -> DominionState:
        return deal(self.state_class, players, settings, rng)

    stretch = staticmethod(turn)

    def view(self, state: DominionState, seat: int | None) -> Json:
        return view(state, seat)

    def redeal(self, state: DominionState, seat: int) -> None:
        redeal(state, seat)

    def position(self, state: DominionState) -> Json:
        return write_position(state)

    def restore(self, players: int, settings: Settings, rng: Rng, position: Json) -> DominionState:
        return read_position(self.state_class, players, settings, rng, position)

    def scores(self, state: DominionState) -> Sequence[int]:
        return state.scores()

    def winners(self, state: DominionState) -> Sequence[int]:
        return state.leaders()

    def tie_break(self, state: DominionState, seat: int) -> Sequence[int]:
        return (-state.zones[seat].turns,)

    def turns(self, state: DominionState, seat: int) -> int:
        return state.zones[seat].turns

    def used(self, state: DominionState, seat: int) -> dict[str, int]:
        """The copies of each Kingdom card that the seat owns."""
        return state.kingdom_owned(seat)

    def midway(self, ask: Ask) -> bool:
        return ask.kind not in ("action", "buy", "react")

    def details(self, ask: Ask) -> Json:
        return details(ask)

    def why_not(self, state: DominionState, ask: Ask, option: str) -> str:
        return why_not(state, ask, option)

    def census(self, state: DominionState) -> dict[str, int]:
        loose = state.trash + [card for zones in state.zones for card in zones.owned()]
        if state.market is not None:
            loose += state.market.cards + state.market.shown
        census = Counter(names([*loose, state.reserved] if state.reserved else loose))
        census.update({card.name: count for card, count in state.spare.items()})
        for slot, pile in enumerate(state.layout.piles):
            census.update(
                names(state.stacks[slot].cards) if pile.card.mixed else {pile.name: state.supply[slot]}
            )
        return dict(census)

    def income(self, state: DominionState, seat: int) -> int:
        return state.coins if seat == state.active else 0

    def heuristic(self) -> BotMaker:
        from parlour.games.dominion.bots.heuristic import Heuristic

        return Heuristic

    def expert(self) -> BotMaker:
        from parlour.games.dominion.bots.expert.bot import Expert
        from parlour.games.dominion.bots.expert.network import network_in

        return lambda seed: Expert(self.chooser(), network_in(self.weights()))

    def weights(self) -> Path:
        """The file of the expert's network."""
        return Path(__file__).parent / "bots/expert/weights.npz"

    def chooser(self) -> "Chooser":
        """What puts this game's questions to the expert's network."""
        from parlour.games.dominion.bots.expert.chooser import Chooser
        from parlour.games.dominion.bots.heuristic import Heuristic

        return Chooser(Heuristic())

    def strategy(self, name: str) -> BotMaker | None:
        from parlour.games.dominion.bots.strategy import load_strategy

        return load_strategy(name)

    def strategies(self) -> dict[str, str]:
        from parlour.games.dominion.bots.strategy import descriptions

        return descriptions()

    def settings_for(self, bots: Sequence[BotMaker], given: Settings) -> Settings:
        from parlour.games.dominion.bots.strategy import settings_for

        return settings_for(bots, given)

    def settings_at(self, seated: Sequence[BotMaker | None]) -> Settings:
        starts = [getattr(bot, "start", "") for bot in seated]
        return {"start": " | ".join(starts)} if any(starts) else {}

    def remarks(self, bot: BotMaker, setup: Setup) -> list[str]:
        from parlour.games.dominion.bots.strategy import remarks

        return remarks(bot, setup)
