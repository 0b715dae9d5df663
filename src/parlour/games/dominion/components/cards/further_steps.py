"""The steps that cards of Hinterlands, Cornucopia & Guilds, Alchemy and the promos share."""

from collections.abc import Callable

from parlour.authoring import Flow, listing
from parlour.games.dominion.model.pieces import (
    ANY_TYPE,
    LEAVING_PLAY,
    LEFT_BEHIND,
    TURN_START,
    Card,
    Gist,
    Trigger,
)
from parlour.games.dominion.model.state import Played
from parlour.games.dominion.rules.moments import Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.purse import in_words
from parlour.games.dominion.rules.questions import DRAW_NEXT, REDRAW, TRADE
from parlour.games.dominion.rules.zones import HAND, LOOKING, NOWHERE, REVEALED


def discard_for(you: Player, reward: Gist, types: int = ANY_TYPE, noun: str = "a card") -> Flow:
    text = f"you may discard {noun} for {in_words(reward)}."
    if spent := (yield from you.pick("discard", text, HAND, of_type(types), True, TRADE, reward=reward)):
        yield from you.discard([spent], HAND)
        yield from you.get(reward)


def peek(you: Player, fates: tuple[str, ...] = ("discard", "keep")) -> Flow:
    """Look at the next card, which may be discarded and, if that is among its fates, trashed."""
    if (yield from you.look(1)):
        fate = yield from you.choose_fate("what becomes of your next card?", fates, LOOKING)
        seen = you.zones.looking[-1]
        if fate == "trash":
            yield from you.trash([seen], LOOKING)
        elif fate == "discard":
            yield from you.discard([seen], LOOKING)
        else:
            you.topdeck(seen, LOOKING)


def oversee(you: Player, count: int) -> Flow:
    """The attacker and then each victim reveal cards, and the attacker says whether those are discarded."""
    for target in [you, *you.victims()]:
        if cards := (yield from target.reveal(count)):
            about = cards[0] if len(cards) == 1 else None
            options = (f"discard {about or 'all'}", f"keep {about or 'all'}")
            text = f"discard or keep {'your' if target is you else 'their'} {listing(cards)}?"
            if (yield from you.choose(text, options, REDRAW, about, target.seat)) == options[0]:
                yield from target.discard_revealed()
            yield from target.put_back(REVEALED)


def take_dug(you: Player, wanted: Callable[[Card], bool], count: int = 1) -> Flow:
    """Dig for cards, take them into the hand, and discard the others."""
    for found in (yield from you.dig(wanted, count)):
        you.take_into_hand(found, REVEALED)
    yield from you.discard_revealed()


def draw_all_but_one(you: Player, count: int) -> Flow:
    """Reveal cards, and take all but the one that the left neighbour has discarded."""
    yield from you.reveal(count)
    lost = yield from you.pick(
        "discard", "pick the card that they discard.", REVEALED, by=you.left_neighbour()
    )
    yield from you.discard([lost] if lost else [], REVEALED)
    for kept in you.zones.revealed.copy():
        you.take_into_hand(kept, REVEALED)


def plays_next_turn(source: Card) -> Callable[[Player, Card, str], None]:
    """Return the step by which `source` sets a card aside, to be played as its owner's next turn starts."""

    @source.on("next_turn", TURN_START, LEFT_BEHIND)
    def next_turn(you: Player, start: Occasion) -> Flow:
        due = you.effect.about if you.effect else None
        for aside in [each for each in you.asides(source.name) if due and each.card.name == due.name][:1]:
            yield from play(you, you.state.current(you.take_aside(aside)), NOWHERE)

    def put_by(you: Player, card: Card, place: str) -> None:
        you.set_aside(card, place, source.name, face_up=True)
        you.leave_behind(next_turn, about=card)

    return put_by


def topdecks_one(source: Card, types: int, noun: str) -> Trigger:
    """An effect that lets one card of these types go on the deck as it is discarded from play."""

    def candidates(you: Player, leaving: Occasion) -> dict[Card, Played]:
        own = leaving.played if leaving.seat == you.seat else []
        return {played.card: played for played in you.in_play(types) if played in own}

    @source.on("hold_over", LEAVING_PLAY, LEFT_BEHIND, lambda you, leaving: bool(candidates(you, leaving)))
    def hold_over(you: Player, leaving: Occasion) -> Flow:
        text, cards = f"you may put {noun} from play on your deck.", candidates(you, leaving)
        if kept := (yield from you.pick_among("topdeck", text, list(cards), DRAW_NEXT, optional=True)):
            you.topdeck_from_play(cards[kept])

    return hold_over
