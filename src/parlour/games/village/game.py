"""Village in a Box, as the kernel knows it."""

from collections import Counter
from collections.abc import Mapping, Sequence

from parlour.authoring import Ask, BotMaker, Flag, Flow, Game, Json, Number, Rng, Settings, shuffled
from parlour.games.village import dealing, positions, refusals, view
from parlour.games.village.bots.heuristic import Heuristic
from parlour.games.village.components.sheets import CARDS, COMPONENTS
from parlour.games.village.model.state import MOST_PLAYERS, VillageState
from parlour.games.village.rules import turn
from parlour.games.village.rules.questions import Choose


class VillageInABox(Game[VillageState]):
    id = "village-in-a-box"
    title = "Village in a Box"
    summary = "Everybody builds and trades at once, raising a village card upon card."
    caveat = (
        "This is not the published deck: all but four names and one number are our own. If you own the game, "
        "you can enter its cards and play with those."
    )
    players = range(2, MOST_PLAYERS + 1)
    longest = 50_000
    settings = (
        Number(
            "target", 20, label="Target", help="The score that makes a round the last.", least=1, most=200
        ),
        Number("draw", 6, label="Cards drawn", help="Dealt to each player each round.", least=1, most=12),
        Number("keep", 2, label="Cards kept", help="The most carried into the next round.", least=0, most=12),
        Flag(
            "thieves",
            False,
            label="Thieves",
            help="Our own design, not in the rulebook: cards that take points from another village.",
        ),
        Number(
            "offers",
            6,
            label="Offers a round",
            help="The most that one player may make. 0 plays without trading.",
            least=0,
            most=100,
            advanced=True,
            with_people=100,
        ),
        Flag(
            "free_trade",
            False,
            label="Free trade",
            help="Allows gifts, and any number of cards in an offer. Without it, each side has one to three.",
            advanced=True,
            with_people=True,
            late=True,
        ),
        COMPONENTS,
    )

    def setup(self, players: int, settings: Settings, rng: Rng) -> VillageState:
        state = VillageState(players, settings, rng)
        if state.kit.size < players * state.draw:
            sheets = settings["components"].sheets
            cause = (
                f"the deck ends here with {state.kit.size} cards, which is too small to deal {state.draw} "
                f"to each of {players} players."
            )
            raise sheets.refuse(CARDS, sheets.rows(CARDS)[-1], cause)
        state.pile = shuffled(state.kit.every_copy(), rng)
        return state

    def stretch(self, state: VillageState) -> Flow:
        return turn.stretch(state)

    def view(self, state: VillageState, seat: int | None) -> Json:
        return view.view(state, seat)

    def redeal(self, state: VillageState, seat: int) -> None:
        dealing.redeal(state, seat)

    def position(self, state: VillageState) -> Json:
        return positions.write(state)

    def restore(self, players: int, settings: Settings, rng: Rng, position: Json) -> VillageState:
        return positions.read(players, settings, rng, position)

    def scores(self, state: VillageState) -> Sequence[int]:
        return [player.score for player in state.seats]

    def turns(self, state: VillageState, seat: int) -> int:
        return state.round

    def used(self, state: VillageState, seat: int) -> Mapping[str, int]:
        player = state.seats[seat]
        return {
            name: (player.thieves_sent if card.attack else player.village).count(name)
            for name, card in state.kit.cards.items()
        }

    def midway(self, ask: Ask) -> bool:
        assert isinstance(ask, Choose)
        player = ask.state.seats[ask.seat]
        return player.draft is not None or bool(player.kept)

    def idle(self, ask: Ask) -> bool:
        """Nobody waits for a seat that is done, or whose own offer is waiting for an answer."""
        assert isinstance(ask, Choose)
        player = ask.state.seats[ask.seat]
        return (player.done or player.offer is not None) and not any(ask.state.offers_to(ask.seat))

    def why_not(self, state: VillageState, ask: Ask, option: str) -> str:
        return refusals.why_not(state, ask.seat, option)

    def census(self, state: VillageState) -> Mapping[str, int]:
        held = [name for player in state.seats for name in player.hand + player.village]
        return Counter(held + state.pile + state.discards())

    def heuristic(self) -> BotMaker:
        return Heuristic
