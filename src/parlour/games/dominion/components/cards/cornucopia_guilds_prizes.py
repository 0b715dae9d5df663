"""Cornucopia & Guilds: the Prizes and the Rewards."""

from collections.abc import Callable

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.appraisals import with_bonus
from parlour.games.dominion.components.cards.basic import curse, estate, gold, silver
from parlour.games.dominion.components.cards.common import choose_bonuses, lower_costs, play_again, taking
from parlour.games.dominion.components.expansion import FIRST, SECOND, Expansion
from parlour.games.dominion.model.bounds import LOTS, Reach
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TYPE,
    ATTACK,
    PRIZE,
    REWARD,
    SPARE,
    TREASURE,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.player import Player
from parlour.games.dominion.rules.zones import DECK

CORNUCOPIA_GUILDS_PRIZES = Expansion("Cornucopia & Guilds")
card, plain = CORNUCOPIA_GUILDS_PRIZES.card, CORNUCOPIA_GUILDS_PRIZES.plain


_MOUNTED = taking(Gist(cards=2), Gist(actions=2), Gist(coins=2)) | {
    "gain 4 Silvers": Gist(gains=3, gift=silver)
}


@card(
    0,
    ACTION | PRIZE,
    name="Bag of Gold",
    actions=1,
    gist=Gist(gains=6, gift=gold),
    knack=Knack(most=Reach(scraps=1, tops=1)),
    text="A new Gold goes on top of your deck.",
)
def bag_of_gold(you: Player) -> Flow:
    yield from you.gain(gold, DECK)


@card(
    0,
    TREASURE | PRIZE,
    coins=2,
    gist=Gist(coins=1),
    knack=Knack(value=with_bonus(-0.5), most=Reach(coins=LOTS)),
    text="Every Action that you have left unused pays $1 more.",
)
def diadem(you: Player) -> None:
    if you.seat == you.state.active and you.state.actions:
        you.get_coins(you.state.actions)


@card(
    0,
    ACTION | ATTACK | PRIZE,
    cards=2,
    gist=Gist(junks=1, strips=2),
    knack=Knack(most=Reach(scraps=1, points=1, junks=1)),
    text="You gain an Estate. Rivals gain a Curse, and discard until they hold only 3 cards.",
)
def followers(you: Player) -> Flow:
    yield from you.gain(estate)
    for victim in you.victims():
        yield from victim.gain(curse)
        yield from victim.discard_down_to(3)


@card(
    0,
    ACTION | PRIZE,
    buys=1,
    gist=Gist(coins=3),
    knack=Knack(lowers=2, most=Reach(lowers=2)),
    text="All prices drop by $2 for the rest of the turn.",
)
def princess(you: Player) -> None:
    lower_costs(you, ANY_TYPE, 2)


@card(
    0,
    ACTION | PRIZE,
    gist=Gist(cards=2, actions=2),
    knack=Knack(most=Reach(cards=2, actions=2, coins=2, scraps=4, sifts=LOTS)),
    text="Pick two of +2 Cards, +2 Actions, $2 and four Silvers. Taking the Silvers tips your deck into your "
    "discard pile.",
)
def trusty_steed(you: Player) -> Flow:
    if (yield from choose_bonuses(you, _MOUNTED, 2)):
        yield from you.gain(silver, copies=4)
        you.discard_deck()


PRIZES = (bag_of_gold, diadem, followers, princess, trusty_steed)
for _prize in PRIZES:
    _prize.role, _prize.copies, _prize.editions = SPARE, 1, FIRST


def _no_reward(types: int) -> Callable[[Card], bool]:
    return lambda card: card.has(types) and not card.has(REWARD)


@card(
    0,
    ACTION | TREASURE | REWARD,
    gist=Gist(replays=1),
    knack=Knack(most=Reach(replays=2)),
    text="An Action of your hand may be played twice, and then a Treasure. No Rewards.",
)
def coronet(you: Player) -> Flow:
    yield from play_again(you, _no_reward(ACTION), "an Action", 2)
    yield from play_again(you, _no_reward(TREASURE), "a Treasure", 2)


@card(
    0,
    ACTION | REWARD,
    gist=Gist(cards=2, actions=2),
    knack=Knack(most=Reach(cards=2, actions=2, coins=2, scraps=4)),
    text="Pick two of +2 Cards, +2 Actions, $2 and four Silvers.",
)
def courser(you: Player) -> Flow:
    if (yield from choose_bonuses(you, _MOUNTED, 2)):
        yield from you.gain(silver, copies=4)


@card(
    0,
    ACTION | VICTORY | REWARD,
    actions=2,
    buys=2,
    gist=Gist(gains=6, gift=gold),
    knack=Knack(most=Reach(scraps=1, points=2)),
    score=lambda state, seat: state.zones[seat].count(gold),
    text="You gain a Gold. Scores as many points as you own Golds.",
)
def demesne(you: Player) -> Flow:
    yield from you.gain(gold)


@card(
    0,
    ACTION | REWARD,
    gist=Gist(cards=2),
    knack=Knack(most=Reach(cards=LOTS)),
    text="Draw a card for each kind of Action that you have in play.",
)
def housecarl(you: Player) -> Flow:
    yield from you.draw(len({played.card for played in you.in_play(ACTION)}))


@card(
    0,
    TREASURE | REWARD,
    gist=Gist(coins=4),
    knack=Knack(most=Reach(coins=LOTS)),
    text="Take 2 Coffers, and then $1 for every Coffers that you have.",
)
def huge_turnip(you: Player) -> None:
    you.get_coffers(2)
    you.get_coins(you.zones.coffers)


@card(
    0,
    ACTION | REWARD,
    buys=1,
    gist=Gist(coins=3),
    knack=Knack(lowers=2, most=Reach(lowers=2)),
    text="All prices drop by $2 for the rest of the turn.",
)
def renown(you: Player) -> None:
    lower_costs(you, ANY_TYPE, 2)


REWARDS = (coronet, courser, demesne, housecarl, huge_turnip, renown)
for _reward in REWARDS:
    _reward.role, _reward.copies, _reward.copies_for_two, _reward.editions = SPARE, 2, 1, SECOND
