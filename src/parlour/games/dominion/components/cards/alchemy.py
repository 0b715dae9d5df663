"""Alchemy."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import feeding, trading, undrawn, with_bonus
from parlour.games.dominion.components.cards.basic import copper, curse, duchy, gold
from parlour.games.dominion.components.cards.common import hand_out, take_revealed
from parlour.games.dominion.components.cards.further_steps import (
    oversee,
    topdecks_one,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.costs import Cost
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BASIC,
    CLEAN_UP_START,
    IN_GAME,
    LEFT_BEHIND,
    TRASHED,
    TREASURE,
    TURN_END,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.model.state import DominionState
from parlour.games.dominion.rules.moments import Occasion, Trashing
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import (
    PLAY,
    SALVAGE,
)
from parlour.games.dominion.rules.zones import DISCARD, NOWHERE, REVEALED

ALCHEMY = Expansion("Alchemy")
card, plain = ALCHEMY.card, ALCHEMY.plain


def _potions_value(deck: Deck, usual: float) -> float:
    """A first Potion is a dead card that brings one or two of those that need it. The more coins those cost
    besides, the more seldom it is drawn with enough of them."""
    if potion in deck.owned or deck.horizon < 1:
        return usual
    brews = [card for card in deck.state.on_offer() if card.price.potions]
    return usual + 1.2 * max([0.0, *(deck.value(card) * (3 / max(card.cost, 3)) ** 2 for card in brews)])


potion = plain(
    "Potion",
    4,
    TREASURE,
    potions=1,
    role=BASIC,
    copies=16,
    knack=Knack(value=_potions_value),
    text="Pays for the Potion in a card's price.",
)


@card(
    Cost(3, potions=1),
    ACTION,
    cards=2,
    actions=1,
    knack=Knack(value=with_bonus(0.5), most=Reach()),
    text="If you have a Potion in play as Clean-up starts, this may go on top of your deck.",
)
def alchemist(you: Player) -> None:
    you.this_turn(brew_again)


def _has_a_potion(you: Player, clean_up: Occasion) -> bool:
    in_play = you.zones.in_play
    return (
        clean_up.seat == you.seat and you.this in in_play and any(played.card is potion for played in in_play)
    )


@alchemist.on("brew_again", CLEAN_UP_START, LEFT_BEHIND, _has_a_potion, verb="topdeck")
def brew_again(you: Player, clean_up: Occasion) -> None:
    you.topdeck_from_play(you.this)


@card(
    Cost(2, potions=1),
    ACTION,
    cards=1,
    actions=1,
    gist=Gist(coins=1, sifts=2),
    knack=Knack(most=Reach(cards=4)),
    text="Turn over 4 cards, and draw the Coppers and Potions among them. The rest go back in the order you "
    "like.",
)
def apothecary(you: Player) -> Flow:
    yield from take_revealed(you, 4, lambda card: card in (copper, potion))


def _lessons(state: DominionState, card: Card) -> int:
    return state.cost(card) + (2 if card.price.potions else 0)


def _learnt(held: Held, card: Card) -> float:
    return 0.8 * held.deck.par * min(_lessons(held.state, card), len(undrawn(held)), 4)


@card(
    5,
    ACTION,
    actions=1,
    gist=Gist(trashes=1, cards=2),
    knack=Knack(
        now=feeding(Gist(cards=1)),
        answer=trading(_learnt),
        value=with_bonus(-0.5),
        most=Reach(cards=LOTS, trashes=1),
    ),
    text="Trash a card in hand. Draw one for each $1 of its price, and two more if that has a Potion in it.",
)
def apprentice(you: Player) -> Flow:
    if spent := (
        yield from you.trash_from_hand("trash a card, to draw one for each $1 of its cost.", aim=SALVAGE)
    ):
        yield from you.draw(_lessons(you.state, spent))


@card(
    Cost(3, potions=1),
    ACTION | ATTACK,
    cards=1,
    actions=1,
    gist=Gist(junks=1),
    knack=Knack(most=Reach(junks=1)),
    text="A Curse goes to every rival.",
)
def familiar(you: Player) -> Flow:
    yield from hand_out(you, curse)


def _golems_value(deck: Deck, usual: float) -> float:
    return usual if among(deck.owned, ACTION) - deck.owned.count(golem) >= 2 else min(usual, 0.0)


@card(
    Cost(4, potions=1),
    ACTION,
    gist=Gist(cards=2, actions=1),
    knack=Knack(value=_golems_value, most=Reach(cards=2, sifts=LOTS, actions=2)),
    text="Dig to your next two Actions, Golems aside, and play both in the order you like.",
)
def golem(you: Player) -> Flow:
    found = yield from you.dig(lambda card: card.has(ACTION) and card is not golem, 2)
    waiting = [you.set_aside(card, REVEALED, golem.name, face_up=True) for card in found]
    yield from you.discard_revealed()
    if (
        len(set(found)) > 1
        and (yield from you.pick_among("play", "play one of these first.", found, PLAY)) is found[1]
    ):
        waiting.reverse()
    for aside in waiting:
        yield from play(you, you.state.current(you.take_aside(aside)), NOWHERE)


@card(
    2,
    ACTION,
    buys=1,
    coins=1,
    gist=Gist(sifts=2),
    knack=Knack(most=Reach()),
    text="As your Treasures are discarded from play this turn, one of them may go on top of your deck.",
)
def herbalist(you: Player) -> None:
    you.this_turn(preserve)


preserve = topdecks_one(herbalist, TREASURE, "a Treasure")


@card(
    Cost(3, potions=1),
    TREASURE,
    name="Philosopher's Stone",
    gist=Gist(coins=3),
    knack=Knack(
        value=lambda deck, usual: ((len(deck.owned) - 3) / 5 - deck.par) * deck.horizon,
        most=Reach(coins=LOTS),
    ),
    text="Pays $1 for each full five cards in your deck and discard pile together.",
)
def philosophers_stone(you: Player) -> None:
    you.get_coins((len(you.zones.deck) + len(you.cards_in(DISCARD))) // 5)


@card(
    Cost(6, potions=1),
    ACTION,
    gist=Gist(coins=6),
    knack=Knack(most=Reach()),
    text="Your left neighbour gets an extra turn, which you play. Its gains and Debt are yours; what it "
    "trashes comes back.",
)
def possession(you: Player) -> None:
    you.left_neighbour().grant_turn(possessor=you.seat)


@possession.on("spare", TRASHED, IN_GAME, lambda you, trashing: you.zones.possessor >= 0 and trashing.owned)
def spare(you: Player, trashing: Trashing) -> None:
    for each in trashing.cards:
        if trashing.lift(each):
            you.set_aside(each, NOWHERE, possession.name, face_up=True)


@possession.on("restore", TURN_END, IN_GAME, lambda you, end: bool(you.asides(possession.name)), plain=True)
def restore(you: Player, end: Occasion) -> None:
    you.drop([you.take_aside(aside) for aside in you.asides(possession.name)], NOWHERE, openly=True)


def _pools_value(deck: Deck, usual: float) -> float:
    actions = among(deck.owned, ACTION)
    return usual + deck.par * deck.horizon * min(actions / (len(deck.owned) - actions + 1), 2)


@card(
    Cost(2, potions=1),
    ACTION | ATTACK,
    actions=1,
    gist=Gist(cards=1, sifts=3),
    knack=Knack(value=_pools_value, most=Reach(cards=LOTS)),
    text="You and your rivals turn over a card, which stays or goes as you decide. Then draw, face up, until "
    "one card is no Action.",
)
def scrying_pool(you: Player) -> Flow:
    yield from oversee(you, 1)
    yield from you.dig(lambda card: not card.has(ACTION))
    for seen in you.zones.revealed.copy():
        you.take_into_hand(seen, REVEALED)


def _transmuted(base: Card) -> list[Card]:
    return [
        new for types, new in ((ACTION, duchy), (TREASURE, transmute), (VICTORY, gold)) if base.has(types)
    ]


def _transmuting(state: DominionState, rest: list[Card]) -> Gist:
    """It is played for an Estate or a Curse: a Copper would only turn into another of itself."""
    return feeding(Gist(gains=6, gift=gold), most=2)(state, [card for card in rest if not card.has(TREASURE)])


@card(
    Cost(potions=1),
    ACTION,
    gist=Gist(trashes=1, gains=3),
    knack=Knack(
        now=_transmuting,
        answer=trading(
            lambda held, base: sum(held.gain(new) for new in _transmuted(base) if held.state.left(new))
        ),
        most=Reach(scraps=3, points=3, trashes=1),
    ),
    text="Trash a card in hand. An Action turns into a Duchy, a Treasure into a Transmute, a Victory card "
    "into a Gold.",
)
def transmute(you: Player) -> Flow:
    text = "trash an Action for a Duchy, a Treasure for a Transmute, or a Victory card for a Gold."
    if base := (yield from you.trash_from_hand(text)):
        for new in _transmuted(base):
            yield from you.gain_named(new)


@card(
    Cost(2, potions=1),
    ACTION,
    actions=2,
    gist=Gist(gains=5, may=1),
    knack=Knack(most=Reach(gains=1, up_to=5)),
    text="Help yourself, if you wish, to an Action of up to $5.",
)
def university(you: Player) -> Flow:
    yield from you.gain_costing_up_to(5, of_type(ACTION), optional=True, what="an Action")


vineyard = plain(
    "Vineyard",
    Cost(potions=1),
    VICTORY,
    score=lambda state, seat: among(state.scored_cards(seat), ACTION) // 3,
    text="1 point for each full three Actions that you own.",
)
