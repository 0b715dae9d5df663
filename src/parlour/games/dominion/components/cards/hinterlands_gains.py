"""Hinterlands, both editions: the cards that act as something is bought or gained."""

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import (
    answering,
    feeding,
    is_buying,
    most_wanted,
    plain_value,
    priced,
    trading,
    with_bonus,
)
from parlour.games.dominion.components.cards.basic import copper, curse, duchy, gold, silver
from parlour.games.dominion.components.cards.common import (
    cut_hands,
)
from parlour.games.dominion.components.cards.further_steps import (
    peek,
)
from parlour.games.dominion.components.cards.knacks import among
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.components.judging import Deck, Held
from parlour.games.dominion.model.bounds import Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ATTACK,
    BUYING,
    GAINED,
    IN_GAME,
    IN_HAND,
    ITSELF,
    LEFT_BEHIND,
    ON_VICTIMS,
    REACTION,
    TRASHED,
    TREASURE,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.moments import Gain, Occasion
from parlour.games.dominion.rules.player import Player, of_type
from parlour.games.dominion.rules.playing import play
from parlour.games.dominion.rules.questions import (
    DRAW_NEXT,
    SALVAGE,
    UPGRADE_EXACTLY,
)
from parlour.games.dominion.rules.zones import DECK, DISCARD, HAND, NOWHERE, REVEALED

HINTERLANDS_GAINS = Expansion("Hinterlands")
card, plain = HINTERLANDS_GAINS.card, HINTERLANDS_GAINS.plain


@card(
    5,
    ACTION | ATTACK,
    editions=SECOND,
    gist=Gist(gains=4, strips=2),
    knack=Knack(most=Reach(gains=1, up_to=4)),
    text="Gain a cheaper card. Rivals discard until they hold only 3. Gained while you have an Action in "
    "play, it is played at once.",
)
def berserker(you: Player) -> Flow:
    yield from you.gain_cheaper_than(you.state.price(berserker))
    yield from cut_hands(you, 3)


@berserker.on("charge", GAINED, ITSELF, lambda you, gain: bool(you.in_play(ACTION)) and gain.movable())
def charge(you: Player, gain: Gain) -> Flow:
    gain.lift()
    yield from play(you, berserker, NOWHERE)


border_village = plain(
    "Border Village",
    6,
    ACTION,
    cards=1,
    actions=2,
    knack=Knack(value=lambda deck, usual: usual + most_wanted(deck, lambda card: card.outlay < 6)),
    text="Gaining it brings you a cheaper card too.",
)


@border_village.on("settle", GAINED, ITSELF)
def settle(you: Player, gain: Gain) -> Flow:
    yield from you.gain_cheaper_than(you.state.price(border_village))


cache = plain(
    "Cache",
    5,
    TREASURE,
    editions=FIRST,
    coins=3,
    knack=Knack(value=lambda deck, usual: usual + 2 * plain_value(deck, copper) - deck.horizon / 4),
    text="Gaining it brings you two Coppers too.",
)


@cache.on("small_change", GAINED, ITSELF)
def small_change(you: Player, gain: Gain) -> Flow:
    yield from you.gain(copper, copies=2)


@card(
    2,
    ACTION,
    editions=FIRST,
    coins=2,
    knack=Knack(value=with_bonus(-0.2), most=Reach(sifts=1)),
    text="Everybody peeks at their next card, and may drop it. In this game, whoever gains a Duchy may take "
    "a Duchess too.",
)
def duchess(you: Player) -> Flow:
    for player in [you, *you.others()]:
        yield from peek(player)


@duchess.on(
    "marry",
    GAINED,
    IN_GAME,
    lambda you, gain: gain.card is duchy and you.state.left(duchess) > 0,
    verb="gain",
    wanted=lambda held, gain: held.gain(duchess) > 0,
)
def marry(you: Player, gain: Gain) -> Flow:
    yield from you.gain(duchess)


@card(
    5,
    ACTION,
    editions=FIRST,
    cards=5,
    gist=Gist(discards=3, sifts=3),
    knack=Knack(value=with_bonus(0.6), most=Reach()),
    text="Then discard three cards. As you gain it, everybody else gains a Silver.",
)
def embassy(you: Player) -> Flow:
    yield from you.discard_from_hand(3)


@embassy.on("send_gifts", GAINED, ITSELF)
def send_gifts(you: Player, gain: Gain) -> Flow:
    for other in you.others():
        yield from other.gain(silver)


def _farmlands_value(deck: Deck, usual: float) -> float:
    """A purchase is worth the best trade that the hand allows too, which may be a loss."""
    state = deck.state

    def trade(card: Card) -> float:
        fits = priced(state, state.price(card).plus(2))
        return most_wanted(deck, lambda new: fits(new) and new is not farmland) - plain_value(deck, card, 1)

    return usual + max(map(trade, state.zones[deck.seat].hand if is_buying(deck) else []), default=0.0)


farmland = plain(
    "Farmland",
    6,
    VICTORY,
    points=2,
    knack=Knack(value=_farmlands_value),
    text="As you gain it, a card of your hand is trashed for one that is exactly $2 dearer, and no Farmland.",
)


@farmland.on("plough", GAINED, ITSELF)
def plough(you: Player, gain: Gain) -> Flow:
    text = "trash a card, to gain one that costs exactly $2 more."
    if cleared := (yield from you.trash_from_hand(text, aim=UPGRADE_EXACTLY, amount=2)):
        yield from you.gain_costing(
            you.state.price(cleared).plus(2), lambda card: card is not farmland, "a non-Farmland card"
        )


def _ill_gotten_value(deck: Deck, usual: float) -> float:
    return usual + deck.horizon / 3 - (plain_value(deck, curse) if deck.state.left(curse) else 0)


def _one_coin_more(held: Held, card: Card) -> float:
    return held.best_gain(held.coins + 1) - held.best_gain(held.coins) + min(held.gain(card), 0.0)


@card(
    5,
    TREASURE,
    name="Ill-Gotten Gains",
    editions=FIRST,
    coins=1,
    knack=Knack(
        value=_ill_gotten_value, answer=answering("gain", _one_coin_more), most=Reach(coins=1, scraps=1)
    ),
    text="A new Copper may join your hand. As you gain this, everybody else gains a Curse.",
)
def ill_gotten_gains(you: Player) -> Flow:
    if you.state.left(copper):
        yield from you.gain_one_of("you may gain a Copper, into your hand.", [copper], HAND, optional=True)


@ill_gotten_gains.on("taint", GAINED, ITSELF)
def taint(you: Player, gain: Gain) -> Flow:
    for other in you.others():
        yield from other.gain(curse)


@card(
    5,
    ACTION,
    cards=2,
    actions=2,
    gist=Gist(discards=2, sifts=2),
    knack=Knack(value=with_bonus(0.9), most=Reach()),
    text="Then discard two cards. As you gain it, shuffle your deck, together with any Actions that you pick "
    "from your discard pile.",
)
def inn(you: Player) -> Flow:
    yield from you.discard_from_hand(2)


@inn.on("lodge", GAINED, ITSELF)
def lodge(you: Player, gain: Gain) -> Flow:
    text = "you may pick an Action from your discard pile, to be shuffled into your deck."
    while guest := (yield from you.pick("topdeck", text, DISCARD, of_type(ACTION), True, DRAW_NEXT)):
        if guest is inn and gain.place == DISCARD and gain.movable():
            gain.topdeck()
        else:
            you.topdeck(guest, DISCARD, openly=True)
    yield from you.shuffle_in(NOWHERE)


@card(
    5,
    ACTION,
    editions=FIRST,
    coins=3,
    gist=Gist(discards=1, saves=1),
    knack=Knack(value=with_bonus(0.5), most=Reach()),
    text="A card of your hand goes on top of your deck. As you gain this, so do all your Treasures in play.",
)
def mandarin(you: Player) -> Flow:
    yield from you.topdeck_from_hand()


@mandarin.on("collect", GAINED, ITSELF, lambda you, gain: bool(you.in_play(TREASURE)))
def collect(you: Player, gain: Gain) -> Flow:
    for played in you.in_play(TREASURE):
        you.leave_play(played)
        you.put(played.card, REVEALED)
    yield from you.put_back(REVEALED)


def _rob(you: Player, victims: list[Player]) -> Flow:
    loot = []
    for victim in victims:
        poor = not among((yield from victim.reveal(2)), TREASURE)
        text = "trash one of their revealed Treasures."
        if stolen := (
            yield from victim.pick("trash", text, REVEALED, lambda card: card in (silver, gold), by=you)
        ):
            loot.append(stolen)
            yield from victim.trash([stolen], REVEALED)
        yield from victim.discard_revealed()
        if poor:
            yield from victim.gain(copper)
    for stolen in loot:
        if stolen in you.state.trash:
            you.state.trash.remove(stolen)
            yield from you.receive(stolen, DISCARD, from_pile=False)


@card(
    4,
    ACTION | ATTACK,
    editions=FIRST,
    coins=1,
    gist=Gist(wrecks=1),
    knack=Knack(value=with_bonus(0.3), most=Reach(junks=1, points=2)),
    text="Played or bought: rivals turn over 2 cards, lose a Silver or Gold to you, and drop the rest. With "
    "no Treasure, they gain a Copper.",
)
def noble_brigand(you: Player) -> Flow:
    yield from _rob(you, you.victims())


@noble_brigand.on("ambush", BUYING, ITSELF)
def ambush(you: Player, buy: Occasion) -> Flow:
    yield from _rob(you, you.others())


nomad_camp = plain(
    "Nomad Camp",
    4,
    ACTION,
    editions=FIRST,
    buys=1,
    coins=2,
    arrives=DECK,
    text="A new one goes on top of your deck, not into your discard pile.",
)


nomads = plain(
    "Nomads", 4, ACTION, editions=SECOND, buys=1, coins=2, text="Gained or trashed, it pays $2 too."
)


@nomads.on("pitch_camp", GAINED | TRASHED, ITSELF, plain=True)
def pitch_camp(you: Player, happening: Occasion) -> None:
    you.get_coins(2)


@card(
    5,
    ACTION,
    editions=SECOND,
    buys=1,
    gist=Gist(coins=3),
    knack=Knack(now=lambda state, rest: Gist(coins=max(7 - len(rest), -state.coins)), most=Reach(coins=7)),
    text="Take $7, then pay back $1 for each card in your hand, as far as you can. As you gain it, you may "
    "trash up to 2 cards in hand.",
)
def souk(you: Player) -> None:
    you.get_coins(7)
    you.lose_coins(len(you.zones.hand))


@souk.on("clearance", GAINED, ITSELF)
def clearance(you: Player, gain: Gain) -> Flow:
    yield from you.trash_several(2, optional=True)


@card(
    5,
    TREASURE | ATTACK,
    editions=SECOND,
    coins=2,
    buys=1,
    knack=Knack(value=with_bonus(0.15), most=Reach(junks=1)),
    text="If you go on to gain your third Action of this turn, a Curse goes to every rival.",
)
def cauldron(you: Player) -> None:
    you.this_turn(boil_over)


def _is_third_action(you: Player, gain: Gain) -> bool:
    brewer = you.effect is not None and you.effect.seat == gain.seat
    return (
        brewer and gain.card.has(ACTION) and among(list(gain.gainer.zones.gained[: gain.number]), ACTION) == 3
    )


@cauldron.on("boil_over", GAINED, ON_VICTIMS, _is_third_action)
def boil_over(you: Player, gain: Gain) -> Flow:
    yield from you.gain(curse)


@card(
    5,
    ACTION,
    coins=2,
    gist=Gist(gains=5),
    knack=Knack(now=lambda state, rest: Gist(gains=4), most=Reach(perks=1)),
    text="Every card that you buy this turn comes with a cheaper one, which is no Victory card.",
)
def haggler(you: Player) -> None:
    you.this_turn(haggle)


@haggler.on("haggle", GAINED, LEFT_BEHIND, lambda you, gain: gain.seat == you.seat and gain.bought)
def haggle(you: Player, gain: Gain) -> Flow:
    yield from you.gain_cheaper_than(
        you.state.price(gain.card), lambda card: not card.has(VICTORY), "a non-Victory card"
    )


@card(
    4,
    ACTION | REACTION,
    gist=Gist(trashes=1, gains=3, gift=silver),
    knack=Knack(
        now=feeding(Gist(gains=3, gift=silver)),
        value=with_bonus(1.0),
        answer=trading(lambda held, sold: min(held.state.cost(sold), 3) * held.gain(silver)),
        most=Reach(scraps=11, trashes=1),
    ),
    text="Trash a card in hand for a Silver per $1 of its price. Show this as you gain a card, to swap that "
    "one for a Silver.",
)
def trader(you: Player) -> Flow:
    if sold := (
        yield from you.trash_from_hand("trash a card, to gain a Silver for each $1 of its cost.", aim=SALVAGE)
    ):
        yield from you.gain(silver, copies=you.state.cost(sold))


@trader.on(
    "barter",
    GAINED,
    IN_HAND,
    lambda you, gain: gain.seat == you.seat and gain.can_exchange(silver),
    verb="show",
    wanted=lambda held, gain: held.gain(silver) > held.gain(gain.card),
)
def barter(you: Player, gain: Gain) -> None:
    you.show(trader)
    gain.exchange(silver)
