"""Cornucopia & Guilds: the Prizes and the Rewards."""

from collections.abc import Callable

from parlour.authoring import Flow
from parlour.games.dominion.components.cards.basic import gold, silver
from parlour.games.dominion.components.cards.common import choose_bonuses, lower_costs, play_again, taking
from parlour.games.dominion.components.expansion import SECOND, Expansion
from parlour.games.dominion.model.pieces import (
    ACTION,
    ANY_TYPE,
    REWARD,
    SPARE,
    TREASURE,
    VICTORY,
    Card,
    Gist,
    Knack,
)
from parlour.games.dominion.rules.player import Player

CORNUCOPIA_GUILDS_PRIZES = Expansion("Cornucopia & Guilds")
card, plain = CORNUCOPIA_GUILDS_PRIZES.card, CORNUCOPIA_GUILDS_PRIZES.plain


def _no_reward(types: int) -> Callable[[Card], bool]:
    return lambda card: card.has(types) and not card.has(REWARD)


@card(
    0,
    ACTION | TREASURE | REWARD,
    gist=Gist(replays=1),
    text="An Action of your hand may be played twice, and then a Treasure. No Rewards.",
)
def coronet(you: Player) -> Flow:
    yield from play_again(you, _no_reward(ACTION), "an Action", 2)
    yield from play_again(you, _no_reward(TREASURE), "a Treasure", 2)


@card(
    0,
    ACTION | REWARD,
    gist=Gist(cards=2, actions=2),
    text="Pick two of +2 Cards, +2 Actions, $2 and four Silvers.",
)
def courser(you: Player) -> Flow:
    offers = taking(Gist(cards=2), Gist(actions=2), Gist(coins=2)) | {
        "gain 4 Silvers": Gist(gains=3, gift=silver)
    }
    if (yield from choose_bonuses(you, offers, 2)):
        yield from you.gain(silver, copies=4)


@card(
    0,
    ACTION | VICTORY | REWARD,
    actions=2,
    buys=2,
    gist=Gist(gains=6, gift=gold),
    score=lambda state, seat: state.zones[seat].count(gold),
    text="You gain a Gold. Scores as many points as you own Golds.",
)
def demesne(you: Player) -> Flow:
    yield from you.gain(gold)


@card(
    0, ACTION | REWARD, gist=Gist(cards=2), text="Draw a card for each kind of Action that you have in play."
)
def housecarl(you: Player) -> Flow:
    yield from you.draw(len({played.card for played in you.in_play(ACTION)}))


@card(
    0,
    TREASURE | REWARD,
    gist=Gist(coins=4),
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
    knack=Knack(lowers=2),
    text="All prices drop by $2 for the rest of the turn.",
)
def renown(you: Player) -> None:
    lower_costs(you, ANY_TYPE, 2)


REWARDS = (coronet, courser, demesne, housecarl, huge_turnip, renown)
for _reward in REWARDS:
    _reward.role, _reward.copies, _reward.copies_for_two, _reward.editions = SPARE, 2, 1, SECOND
