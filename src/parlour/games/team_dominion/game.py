"""Team Dominion, as the kernel knows it."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal, cast

from pydantic import Field

from parlour.authoring import Ask, BotMaker, Form, Json, Rng, Settings, Setup, checked
from parlour.games.dominion import Dominion
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.hooks import Hooks
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.questions import Proxy, unproxied
from parlour.games.dominion.rules.zones import HAND
from parlour.games.team_dominion.bots.adapter import SoloMaker
from parlour.games.team_dominion.components.kingdoms import TeamKingdomSetting
from parlour.games.team_dominion.model.house_rules import SETTINGS, house_rules, reworded
from parlour.games.team_dominion.model.state import TEAMS, TeamState, mate_of, team_of
from parlour.games.team_dominion.refusals import why_not
from parlour.games.team_dominion.rules.durations import is_redirected
from parlour.games.team_dominion.rules.hooks import TeamHooks
from parlour.games.team_dominion.rules.questions import BLOCK, PASS, TeamAsk

if TYPE_CHECKING:
    from parlour.games.dominion.bots.expert.chooser import Chooser


KINGDOM = TeamKingdomSetting(**vars(Dominion.settings[0]))
_HOOKS: Hooks[Player] = TeamHooks()


class TeamForm(Form):
    """The keys that a position adds to Dominion's."""

    owed: list[tuple[Annotated[int, Field(ge=0, le=3)], Literal["next action", "next buy", "next card"]]] = []
    slates_used: list[Literal[0, 1]] = []


def _team(state: DominionState) -> TeamState:
    return cast(TeamState, state)


def _equipped(state: DominionState, settings: Settings) -> TeamState:
    team = _team(state)
    team.hooks, team.rules = _HOOKS, house_rules(settings)
    return team


def _unwrapped(bot: BotMaker) -> BotMaker:
    return bot.maker if isinstance(bot, SoloMaker) else bot


class TeamDominion(Dominion):
    id = "team-dominion"
    title = "Team Dominion"
    summary = "Dominion for two teams of two: pass, give and steal cards, and let one of you carry the score."
    players = range(4, 5)
    settings = (KINGDOM, *Dominion.settings[1:], *SETTINGS)
    state_class = TeamState

    def setup(self, players: int, settings: Settings, rng: Rng) -> TeamState:
        return _equipped(super().setup(players, settings, rng), settings)

    def view(self, state: DominionState, seat: int | None) -> Json:
        view, team = super().view(state, seat), _team(state)
        for shown, effect in zip(view["effects"], state.effects, strict=True):
            if is_redirected(effect):
                shown.update(lasts="redirected", on=[mate_of(effect.seat)])
        for number, player in enumerate(view["players"]):
            player["owed"] = [cost for payer, cost in team.owed if payer == number]
        if not all(price.only_coins for price in team.kept):
            view["kept_costs"] = [
                {"cost": price.coins, "potion_cost": price.potions, "debt_cost": price.debt}
                for price in team.kept
            ]
        return view | {
            "teams": [list(each) for each in TEAMS],
            "kept_price": team.kept_price,
            "clean_slate": [each not in team.slates_used for each in (0, 1)]
            if team.rules.clean_slate
            else None,
            "hand_after_clean_slate": team.rules.hand_after_clean_slate,
            "texts": {name: text for name, text in reworded(team.rules).items() if name in view["kingdom"]},
        }

    def rehearse(self, state: DominionState) -> None:
        """Tracking who can be sure of each passed card would take half of a playout's time."""
        state.keeps_doubts = False
        for zones in state.zones:
            zones.doubts = {}

    def position(self, state: DominionState) -> Json:
        team = _team(state)
        own = {"owed": [list(debt) for debt in team.owed], "slates_used": list(team.slates_used)}
        return super().position(state) | own

    def restore(self, players: int, settings: Settings, rng: Rng, position: Json) -> TeamState:
        own = TeamForm.model_fields
        form = checked(TeamForm, {key: value for key, value in position.items() if key in own})
        rest = {key: value for key, value in position.items() if key not in own}
        state = _equipped(super().restore(players, settings, rng, rest), settings)
        state.owed = tuple(dict.fromkeys(form.owed))
        state.slates_used = tuple(dict.fromkeys(form.slates_used))
        return state

    def teams(self, players: int) -> Sequence[Sequence[int]]:
        return TEAMS

    def team_score(self, scores: Sequence[int]) -> int:
        return max(scores)

    def winners(self, state: DominionState) -> Sequence[int]:
        """The team of whoever would have won alone."""
        teams = {team_of(seat) for seat in super().winners(state)}
        return [seat for seat in range(state.players) if team_of(seat) in teams]

    def midway(self, ask: Ask) -> bool:
        return ask.kind != BLOCK and super().midway(ask)

    def details(self, ask: Ask) -> Json:
        if isinstance(ask, Proxy):
            return self.details(ask.plain) | {"possessed": True}
        if not isinstance(ask, TeamAsk) or ask.plain is not None:
            return super().details(ask.plain or ask if isinstance(ask, TeamAsk) else ask)
        about = {"about": [ask.about.name] if ask.about else []}
        return about | {"place": HAND, "owner": ask.seat} if ask.kind in (PASS, BLOCK) else about

    def why_not(self, state: DominionState, ask: Ask, option: str) -> str:
        return why_not(_team(state), unproxied(ask), option)

    def heuristic(self) -> BotMaker:
        from parlour.games.team_dominion.bots.heuristic import TeamHeuristic

        return TeamHeuristic

    def weights(self) -> Path:
        return Path(__file__).parent / "bots/weights.npz"

    def chooser(self) -> "Chooser":
        from parlour.games.team_dominion.bots.chooser import TeamChooser
        from parlour.games.team_dominion.bots.heuristic import TeamHeuristic

        return TeamChooser(TeamHeuristic())

    def strategy(self, name: str) -> BotMaker | None:
        maker = super().strategy(name)
        return None if maker is None else SoloMaker(maker)

    def settings_for(self, bots: Sequence[BotMaker], given: Settings) -> Settings:
        return super().settings_for([_unwrapped(bot) for bot in bots], given)

    def remarks(self, bot: BotMaker, setup: Setup) -> list[str]:
        return super().remarks(_unwrapped(bot), setup)
