"""Dark Ages: the Attacks, the Looters and the Beggar who waits for them."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import copper, silver
from parlour.games.dominion.components.cards.common import (
    by_another,
    costing,
    cut_hands,
    draws_when_trashed,
    hand_out,
    offer_to_cash_in,
    raid,
    worth_digging_up,
)
from parlour.games.dominion.components.cards.dark_ages_piles import mercenary, ruins, spoils
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    ATTACKING,
    GAINED,
    IN_HAND,
    IN_PLAY,
    ITSELF,
    LOOTER,
    PLAYING,
    REACTION,
    RUINS,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import CASH, PLAY, TRADE
from parlour.games.dominion.rules.zones import DECK, HAND

DARK_AGES_ATTACKS = Expansion("Dark Ages")
card = DARK_AGES_ATTACKS.card


@card(
    2,
    ACTION | REACTION,
    gist=Gist(coins=1),
    knack=Knack(now=lambda state, rest: Gist(coins=min(state.left(copper), 3))),
    text="Three new Coppers join your hand. Against an Attack, discard it for 2 Silvers, one atop your deck.",
)
def beggar(you: Player) -> Flow:
    yield from you.gain(copper, HAND, copies=3)


@beggar.on("beg", ATTACKING, IN_HAND, by_another, verb="discard", repeats=True)
def beg(you: Player, attack: Occasion) -> Flow:
    yield from you.discard([beggar], HAND)
    yield from you.gain(silver, DECK)
    yield from you.gain(silver)


@card(
    5,
    ACTION | ATTACK | LOOTER,
    cards=2,
    needs=(ruins,),
    gist=Gist(junks=1),
    text="Ruins go to every rival, and another Cultist may follow for free. Trashed, it draws you 3.",
)
def cultist(you: Player) -> Flow:
    yield from hand_out(you, ruins)
    if (
        yield from you.pick(
            "play", "you may play another Cultist.", HAND, lambda card: card is cultist, True, PLAY, 1
        )
    ):
        yield from play(you, cultist)


draws_when_trashed(cultist, 3)


@card(
    4,
    ACTION | LOOTER,
    needs=(ruins,),
    gist=Gist(coins=1),
    knack=Knack(now=lambda state, rest: Gist(coins=5 if among(rest, RUINS) else 2)),
    text="Get $5 by trashing an Action in hand, or this. It comes with 2 Ruins.",
)
def death_cart(you: Player) -> Flow:
    text = "you may trash an Action from your hand for $5; if not, you may trash this."
    if (yield from you.trash_from_hand(text, of_type(ACTION), True, CASH, 5)) or (
        yield from offer_to_cash_in(you, 5)
    ):
        you.get_coins(5)


@death_cart.on("load", GAINED, ITSELF)
def load(you: Player, gain: Gain) -> Flow:
    for _ in range(2):
        yield from you.gain_top_of(ruins)


@card(
    4,
    ACTION | ATTACK | LOOTER,
    needs=(ruins, spoils),
    gist=Gist(junks=1, coins=2),
    text="Spoils for you, and Ruins for every rival.",
)
def marauder(you: Player) -> Flow:
    yield from you.gain_spare(spoils)
    yield from hand_out(you, ruins)


@card(
    5,
    ACTION | ATTACK,
    needs=(spoils,),
    gist=Gist(strips=1, coins=4, once=1),
    text="This is trashed for 2 Spoils. Rivals who hold 5 or more show them, and drop the one that you pick.",
)
def pillage(you: Player) -> Flow:
    if not (yield from you.trash_this()):
        return
    for _ in range(2):
        yield from you.gain_spare(spoils)
    for victim in you.victims():
        if len(victim.zones.hand) >= 5:
            victim.show_hand()
            lost = yield from victim.pick("discard", "pick the card that they discard.", by=you)
            yield from victim.discard([lost] if lost else [], HAND)


@card(
    5,
    ACTION | ATTACK,
    coins=2,
    gist=Gist(wrecks=1),
    text="Gain a trashed card of $3 to $6. With none there, rivals lose such a card of their next 2.",
)
def rogue(you: Player) -> Flow:
    if not (yield from you.gain_from_trash("gain a trashed card of $3 to $6.", worth_digging_up(you))):
        for victim in you.victims():
            yield from raid(victim, costing(you, 3, 6))


@card(
    3,
    ACTION | ATTACK,
    cards=1,
    actions=1,
    needs=(mercenary,),
    gist=Gist(strips=1),
    text="Rivals keep only 4 cards. Playing another Attack lets you trash this from play for a Mercenary.",
)
def urchin(you: Player) -> Flow:
    yield from cut_hands(you, 4)


def _is_another_attack(you: Player, playing: Occasion) -> bool:
    return playing.seat == you.seat and playing.card.has(ATTACK) and you.this not in playing.played


@urchin.on("enlist", PLAYING, IN_PLAY, _is_another_attack, verb="trash", aim=TRADE)
def enlist(you: Player, playing: Occasion) -> Flow:
    if (yield from you.trash_this()):
        yield from you.gain_spare(mercenary)
