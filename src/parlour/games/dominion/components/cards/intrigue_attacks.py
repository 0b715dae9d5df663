"""Intrigue, both editions: the Attacks."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import curse
from parlour.games.dominion.components.cards.common import costing, hand_out, taking
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model.pieces import ACTION, ATTACK, LAST, TREASURE, VICTORY, Gist, Knack
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.zones import HAND, REVEALED

INTRIGUE_ATTACKS = Expansion("Intrigue")
card = INTRIGUE_ATTACKS.card


@card(
    5,
    ACTION | ATTACK,
    actions=1,
    gist=Gist(coins=2, strips=1),
    knack=Knack(timing=LAST),
    text="Take $2; or swap your hand for 4 new cards, as must rivals who hold 5 or more.",
)
def minion(you: Player) -> Flow:
    redraw = Gist(discards=len(you.zones.hand), cards=4, strips=1)
    if (
        yield from you.choose_among("choose one.", taking(Gist(coins=2)) | {"discard hand": redraw})
    ) != "discard hand":
        you.get_coins(2)
        return
    for player in [you, *you.victims()]:
        if player is you or len(player.zones.hand) >= 5:
            yield from player.discard_all(HAND)
            yield from player.draw(4)


@card(
    5,
    ACTION | ATTACK,
    editions=SECOND,
    gist=Gist(trashes=1, upgrades=2),
    text="Trade a card up by $2 at most. A new Action or Treasure tops your deck; a Victory card curses "
    "rivals.",
)
def replace(you: Player) -> Flow:
    if gain := (yield from you.upgrade("trash a card, to gain one that costs up to $2 more.", 2)):
        if gain.card.has(ACTION | TREASURE):
            gain.topdeck()
        if gain.card.has(VICTORY):
            yield from hand_out(you, curse)


@card(
    5,
    ACTION | ATTACK,
    editions=FIRST,
    gist=Gist(wrecks=1),
    text="Rivals dig to their first card of $3 or more and lose it to the trash. They may gain one at least "
    "$2 cheaper.",
)
def saboteur(you: Player) -> Flow:
    for victim in you.victims():
        for lost in (yield from victim.dig(costing(you, 3))):
            yield from victim.trash([lost], REVEALED)
            yield from victim.gain_costing_up_to(you.state.price(lost).plus(-2), optional=True)
        yield from victim.discard_revealed()


@card(
    3,
    ACTION | ATTACK,
    coins=2,
    gist=Gist(wrecks=1),
    text="Each rival's next card is trashed. You pick what they get for it, at the same price.",
)
def swindler(you: Player) -> Flow:
    for victim in you.victims():
        for lost in (yield from victim.reveal(1)):
            yield from victim.trash([lost], REVEALED)
            yield from you.inflict(victim, you.state.price(lost))


@card(
    5,
    ACTION | ATTACK,
    cards=3,
    gist=Gist(strips=2),
    text="Rivals pick their pain: two discards, or a Curse into the hand.",
)
def torturer(you: Player) -> Flow:
    for victim in you.victims():
        offers = {"discard 2": Gist(discards=2), "gain Curse": Gist(junks=1, gift=curse)}
        if (yield from victim.choose_among("choose one.", offers)) == "discard 2":
            yield from victim.discard_from_hand(2)
        else:
            yield from victim.gain(curse, HAND)
