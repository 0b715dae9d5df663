"""Dominion at the table."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any, ClassVar

from markupsafe import Markup

from parlour.authoring import Settings, listing
from parlour.games.dominion.components.kingdoms import KingdomSetting
from parlour.games.dominion.display.faces import card_in, card_names, face
from parlour.games.dominion.display.layout import TableLayout, money_in_hand
from parlour.games.dominion.display.picker import catalogue, picked
from parlour.games.dominion.display.reminders import count_of_plays
from parlour.games.dominion.game import KINGDOM
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.rules.questions import GIVE
from parlour.render import Board, Picked, Points, Scene, Standing

if TYPE_CHECKING:
    from rich.console import RenderableType

PLAY_TREASURES = "play treasures"
SPEND, REPAY = "spend coffers", "repay debt"
IN_ORDER = "resolve in order"

# Standing answers that are one option, offered in a game that has the card named in it.
_ALWAYS = {"show Moat": "Always show Moat", "topdeck Treasury": "Always put Treasury back"}

_LABELS = {
    PLAY_TREASURES: "Play Treasures",
    "end actions": "Go on to buying",
    "take card": "Take it",
    "show hand": "Show my hand",
    "stow card": "Put my top card on the mat",
    "take mat": "Take the cards on the mat",
    "keep all": "Put them back",
    "topdeck 1": "Put a card on the deck",
    "insert 0": "On top",
    "take 0": "None",
    "return 0": "None",
    SPEND: "Spend one for $1",
    "overpay 0": "No more",
    "pour 0": "None",
    "spend 0": "None",
    "repay 0": "None",
    "bid 0": "No bid",
    "stow Copper": "Put a Copper on the mat",
    "cheaper first": "The cheaper first",
    "dearer first": "The dearer first",
}
_CARD_LABELS = {
    "topdeck": "Put {} on the deck",
    "insert": "Slide {} into the deck",
    "skip": "Set {} aside",
    "keep": "Set {} aside",
    "embargo": "Put the token on {}",
    "mark": "Put it on {}",
    "purchase": "Buy {}",
}


class DominionBoard(Board):
    template = "dominion/board.html"
    styles: ClassVar[Sequence[str]] = (
        "dominion/cards.css",
        "dominion/board.css",
        "dominion/picker.css",
        "dominion/guide.css",
    )
    art = "dominion/art.html"
    reuses = True
    seating: ClassVar[type[TableLayout]] = TableLayout
    kingdom: ClassVar[KingdomSetting] = KINGDOM

    def context(self, scene: Scene) -> Mapping[str, Any]:
        table = self.seating(scene)
        return {"table": table, "face": table.face, "tally": Counter}

    def status(self, scene: Scene) -> str:
        status = self._status(scene)
        if "possessed" in scene.details:
            status = f"For {scene.names[scene.view['active']]}: {status}"
        if not scene.view["replays"]:
            return status
        replay = scene.view["replays"][-1]
        card, count = replay["card"], count_of_plays(replay)
        if status.startswith(f"{card}: "):
            return status.replace(":", f", {count}:", 1)
        return f"{status} ({card}, {count})"

    def _status(self, scene: Scene) -> str:
        active = scene.view["active"]
        if _real_options(scene) == ["end actions"]:
            return "You hold no Action, so on to buying."
        if scene.decision and scene.decision.kind == "buy" and (buying := _buying(scene)):
            return buying
        if _passes_left(scene):
            return f"{super().status(scene).removesuffix('.')}, to {_taker(scene)}."
        if scene.result or scene.decision:
            return super().status(scene)
        if (possessor := scene.view.get("possessor")) is not None:
            who = "You are" if possessor == scene.seat else f"{scene.names[possessor]} is"
            whose = "your" if active == scene.seat else f"{scene.names[active]}'s"
            waiting = "" if scene.waiting == (possessor,) else f" {super().status(scene)}"
            return f"{who} playing {whose} turn, by Possession.{waiting}"
        if scene.waiting == (active,):
            return f"{scene.names[active]} is {'buying' if scene.view['phase'] == 'buy' else 'playing'}."
        whose = "Your turn" if active == scene.seat else f"{scene.names[active]} is playing"
        return f"{whose}. {super().status(scene)}"

    def label(self, scene: Scene, option: str) -> str:
        verb, _, rest = option.partition(" ")
        kind = scene.decision.kind if scene.decision else ""
        if option in _LABELS:
            return _LABELS[option]
        if option == "done":
            own = scene.view["possessed"] if "possessed" in scene.details else scene.view
            return "Done" if own["picked"] else "No, thanks"
        if option == REPAY:
            return f"Repay {min(_debt(scene), scene.view['coins'])} Debt"
        if kind == "return" and rest == card_in(rest):
            return f"Put {rest} under the deck"
        if _passes_left(scene):
            return f"Pass {rest} to {_taker(scene)}"
        if kind == "amount":
            return {"insert": f"Under {rest}", "overpay": f"+${rest}"}.get(verb, rest)
        if rest.startswith("+"):
            return rest
        if verb in _CARD_LABELS and rest == card_in(rest) and (kind, verb) != ("choose", "keep"):
            return _CARD_LABELS[verb].format(rest)
        return super().label(scene, option)

    def confirm(self, scene: Scene, option: str) -> str:
        if option == "end actions":
            playable = [card_in(each) for each in scene.options if each.startswith("play ")]
            return f"You can still play {listing(playable)}. Go on all the same?" if playable else ""
        if option == "buy Curse":
            return "A Curse only costs you a point. Buy it all the same?"
        if option.startswith("buy ") and _can_play(scene):
            return "Treasures cannot be played after a buy. Buy without playing yours?"
        return self._unspent(scene) if option == "end turn" else ""

    def _unspent(self, scene: Scene) -> str:
        view = scene.view
        money = view["coins"] + money_in_hand(scene) - _debt(scene)
        for name, pile in view["supply"].items() if "barred_by" not in view else ():
            if pile.get("potion_cost", 0) > view.get("potions", 0):
                continue
            # An early Estate and the like are often rightly left.
            worthwhile = face(name).cost >= (2 if "Action" in face(name).types else 3)
            if worthwhile and pile["count"] and pile["cost"] <= money and view["buys"]:
                return f"You still have ${money} to spend. End your turn all the same?"
        return ""

    def standing_answers(self, scene: Scene) -> Sequence[Standing]:
        supply, asked = scene.view["supply"], _reactions(scene)
        answers = [Standing(PLAY_TREASURES, "Always play my plain Treasures")]
        answers += [
            Standing(name, label, name in asked) for name, label in _ALWAYS.items() if card_in(name) in supply
        ]
        if _only_an_order(scene) or IN_ORDER in scene.standing:
            answers.append(Standing(IN_ORDER, "Never ask me for an order", _only_an_order(scene)))
        return answers

    def automatic(self, scene: Scene) -> str | None:
        if PLAY_TREASURES in scene.standing and PLAY_TREASURES in scene.options:
            return PLAY_TREASURES
        if IN_ORDER in scene.standing and _only_an_order(scene):
            return scene.options[0]
        if idle := _nothing_to_settle(scene):
            return idle
        # Another Reaction may be better used first, so then the player is asked after all.
        offered = [option for option in _reactions(scene) if option != "done"]
        if len(offered) == 1 and offered[0] in scene.standing:
            return offered[0]
        return super().automatic(scene)

    def pauses(self, scene: Scene) -> bool:
        return not (scene.decision and scene.decision.kind == "buy")

    def breakdown(self, scene: Scene) -> Sequence[Points]:
        held = [{each["card"]: each for each in player["points"]} for player in scene.view["players"]]
        names = sorted({name for own in held for name in own}, key=lambda name: (-face(name).cost, name))
        earned = [player["tokens"] for player in scene.view["players"]]
        cards = [
            Points(
                name,
                [own[name]["count"] * own[name]["each"] if name in own else 0 for own in held],
                [f"{own[name]['count']} × {own[name]['each']}" if name in own else "" for own in held],
            )
            for name in names
        ]
        tallies = [player.get("tallies", {}) for player in scene.view["players"]]
        for name in tallies[0]:
            scored = [own[name] for own in tallies]
            if any(scored) or face(name).sideways:
                cards.append(Points(name, scored))
        return [*cards, Points("Victory tokens", earned)] if any(earned) else cards

    def log_text(self, text: str) -> str:
        return _with_cards(text)

    def terminal(self, scene: Scene) -> RenderableType:
        from parlour.games.dominion.display.terminal import drawn

        return drawn(self.seating(scene))

    def picker(self, setting: str) -> tuple[str, Mapping[str, Any]] | None:
        if setting != "kingdom":
            return None
        return "dominion/picker.html", catalogue(self.kingdom.named().values())

    def picked(self, setting: str, text: str, settings: Settings) -> Picked:
        return picked(self.kingdom, text, settings)


def _debt(scene: Scene) -> int:
    debt: int = scene.view["players"][scene.view["active"]].get("debt", 0)
    return debt


def _real_options(scene: Scene) -> list[str]:
    return [option for option in scene.options if option not in (SPEND, REPAY)]


def _nothing_to_settle(scene: Scene) -> str | None:
    """The end of a phase in which only Coffers and Debt are left, and both can as well wait."""
    left = _real_options(scene)
    if left == ["end actions"]:
        return left[0]
    if left != ["end turn"] or scene.view["buys"] or "possessor" in scene.view:
        return None
    # Coins left over repay Debt by themselves. A card on the Tavern mat may ask for unspent ones.
    of_use = _debt(scene) or scene.view["players"][scene.view["active"]]["aside"]
    return None if SPEND in scene.options and of_use else left[0]


def _buying(scene: Scene) -> str:
    """The Buy phase's status line, or nothing where the prompt will do."""
    view = scene.view
    if (debt := _debt(scene)) and view["buys"]:
        step = "Play Treasures, and repay it" if _can_play(scene) else "Repay it"
        if not _can_play(scene) and _real_options(scene) == list(scene.options):
            return f"You still owe {debt} Debt, so you can buy nothing."
        return f"You owe {debt} Debt. {step} before you buy."
    if _can_play(scene):
        return ""
    if not view["buys"]:
        return "You have no Buy left."
    money = f"${view['coins']}"
    if potions := view.get("potions"):
        money += f" and {Cost(potions=potions)}"
    if SPEND in scene.options:
        money += f", with {view['players'][view['active']]['coffers']} Coffers to spend"
    wares = "a card or an Event" if any(view.get("landscapes", {}).values()) else "a card"
    return f"You have {money}. Buy {'only Events' if 'barred_by' in view else wares}, or end your turn."


def _passes_left(scene: Scene) -> bool:
    return scene.decision is not None and scene.decision.kind == "pass" and scene.details.get("aim") == GIVE


def _taker(scene: Scene) -> str:
    """A Masquerade passes over those with no hand."""
    return next(scene.names[seat] for seat in scene.seats[1:] if scene.view["players"][seat]["hand_count"])


def _can_play(scene: Scene) -> bool:
    return any(option.startswith("play ") for option in scene.options)


def _reactions(scene: Scene) -> Sequence[str]:
    return scene.options if scene.decision and scene.decision.kind == "react" else ()


def _only_an_order(scene: Scene) -> bool:
    """Whether all the options will happen anyway."""
    return len(_reactions(scene)) > 1 and all(option.startswith("resolve ") for option in scene.options)


def _with_cards(text: str) -> Markup:
    named = Markup('<span class="dom-name is-{}" data-zoom="{}">{}</span>')
    return Markup().join(
        named.format(face(part).tint, part, part) if place % 2 else part
        for place, part in enumerate(card_names().split(text))
    )


BOARD = DominionBoard()
